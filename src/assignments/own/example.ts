// What `hunter new` writes.

export const EXAMPLE: Readonly<Record<string, string>> = {
  'assignment.yaml': `title: Sharing sweets
rules:
  # A rule's cases are the files cases/RULE/NAME.in and hidden/RULE/NAME.in.
  each:
    points: 40
    asks: it prints how many sweets each child gets
    # Pieces of the lines in solution.c that carry the result. Students may use their own words.
    # Without tells, their output must be the same as yours.
    tells: ["Each child gets"]
  left:
    points: 40
    asks: it prints how many sweets are left over
    tells: ["Left over:"]
    share: true # each case earns its share of the points
  nobody:
    points: 20
    asks: with no children, it says that it cannot share
    tells: ["There is nobody"]
`,
  'handout.md': `Write a C program that reads a number of sweets, and then a number of children.
It prints how many sweets each child gets, and how many are left over.
If there are no children, it says so instead.
`,
  'solution.c': `#include <stdio.h>

int main(void)
{
    int sweets = 0, children = 0;

    printf("Sweets: ");
    scanf("%d", &sweets);
    printf("Children: ");
    scanf("%d", &children);
    if (children == 0) {
        printf("There is nobody to share with.\\n");
        return 0;
    }
    printf("Each child gets %d.\\n", sweets / children);
    printf("Left over: %d\\n", sweets % children);
    return 0;
}
`,
  'cases/each/even.in': '12\n4\n',
  'cases/each/uneven.in': '47\n6\n',
  'cases/left/none.in': '20\n5\n',
  'cases/left/some.in': '31\n7\n',
  'cases/nobody/zero.in': '9\n0\n',
  'hidden/each/too-few.in': '2\n9\n',
};
