// Linked into a C++ submission, so that cin and cout go through the shim's stdin and stdout.
#include <cstdio>
#include <iostream>

namespace {

class Keyboard : public std::streambuf {
    int last = EOF;

    int underflow() override { return std::ungetc(std::getc(stdin), stdin); }
    int uflow() override { return last = std::getc(stdin); }
    int pbackfail(int wanted) override { return std::ungetc(wanted == EOF ? last : wanted, stdin); }
    // cin.sync() is one more way to clear the input.
    int sync() override { return std::fflush(stdin); }
};

struct Connection {
    std::ios_base::Init streams;
    Connection() { std::cin.rdbuf(new Keyboard); }
} connection __attribute__((init_priority(102)));

} // namespace

#ifdef __GLIBCXX__
// Otherwise it would give the streams buffers of their own.
bool std::ios_base::sync_with_stdio(bool) { return true; }
#endif
