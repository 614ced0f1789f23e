import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Context, Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import * as v from 'valibot';
import { readBuilt } from '../built-files.ts';
import type { Change } from '../classroom/markbook.ts';
import { Conflict, type Markbook } from '../classroom/markbook.ts';
import { GRADEBOOK } from '../classroom/outputs.ts';
import type { PairView } from '../classroom/pairs.ts';
import { pairsOf } from '../classroom/pairs.ts';
import { type Enrolled, handInOf } from '../classroom/record.ts';
import { attempt } from '../common/attempt.ts';
import { UserError } from '../common/user-error.ts';
import { titleOf } from '../marking/plan.ts';
import { Drafts } from './drafts.ts';
import { givingToAll, puttingBack } from './many.ts';
import { CHANGES, DRAFTS, type Finish, FOR_MANY, MEND, PLAY, type Update } from './protocol.ts';
import type { Publisher } from './publisher.ts';
import { changesSince, detailOf, phrasebookOf } from './views.ts';
import type { Workbench } from './workbench.ts';

const MOST_BYTES = 16 * 2 ** 20;
const DOWNLOADS = [GRADEBOOK, 'feedback.zip', 'marks.csv'];

const PAGE = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Review</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="review.css">
<script defer src="review.js"></script>
</html>
`;

export function routesOf(markbook: Markbook, bench: Workbench, publisher: Publisher): Hono {
  const { folder, scheme } = markbook;
  const { plan, platform } = folder.record;
  const hasPhrasebook = plan?.own?.rules.some(({ tells }) => tells.length > 0);
  const drafts = new Drafts(folder);
  const studentIn = ({ req }: Context): Enrolled => {
    const student = folder.record.students[Number(req.param('index'))];
    if (!student) throw new UserError('there is no such student');
    return student;
  };
  const pairIn = ({ req }: Context): PairView => {
    const pair = pairsOf(folder)[Number(req.param('index'))];
    if (!pair) throw new UserError('there is no such pair');
    return pair;
  };
  const bodyOf = async <Shape extends v.GenericSchema>(
    shape: Shape,
    { req }: Context,
  ): Promise<v.InferOutput<Shape>> => v.parse(shape, await req.json());

  const updateFor = ({ req }: Context): Update => {
    let { trouble } = publisher;
    try {
      markbook.refresh();
    } catch (error) {
      trouble = (error as Error).message;
    }
    const head = {
      game: plan ? titleOf(plan) : '',
      columns: scheme.columns,
      remarks: [],
      hasPhrasebook,
    };
    return { head, trouble, ...changesSince(markbook, Number(req.query('since') ?? 0)) };
  };
  const decided = (context: Context, changesOf: () => readonly Change[]): Response => {
    markbook.refresh();
    const changes = changesOf();
    markbook.decide(changes);
    const made = changes.map((each) => ({
      ...each,
      now: markbook.entriesOn(each.key, each.topic),
    }));
    return context.json({ update: updateFor(context), changes: made });
  };
  const caughtUp = async (): Promise<string[]> => {
    markbook.refresh();
    await publisher.catchUp();
    return DOWNLOADS.filter((name) => folder.record.outputs[name]);
  };

  return new Hono()
    .use(bodyLimit({ maxSize: MOST_BYTES }))
    .get('/', (context) => context.html(PAGE))
    .get('/review.js', ({ body }) =>
      body(readBuilt('pages/review.js'), 200, { 'Content-Type': 'text/javascript' }),
    )
    .get('/review.css', ({ body }) =>
      body(readBuilt('pages/review.css'), 200, { 'Content-Type': 'text/css' }),
    )
    .get('/class', (context) => context.json(updateFor(context)))
    .get('/students/:index', (context) =>
      context.json({ update: updateFor(context), detail: detailOf(markbook, studentIn(context)) }),
    )
    .get('/students/:index/sources', async (context) =>
      context.json(
        await bench.sourcesOf(handInOf(studentIn(context)), markbook.mendOf(studentIn(context))),
      ),
    )
    .post('/decide', async (context) => {
      const changes = await bodyOf(CHANGES, context);
      return decided(context, () => changes);
    })
    .post('/decide-many', async (context) => {
      const { keys, entry } = await bodyOf(FOR_MANY, context);
      return decided(context, () => givingToAll(markbook, keys, entry));
    })
    .post('/vanished/put-back', (context) => decided(context, () => puttingBack(markbook)))
    .post('/vanished/let-go', (context) => {
      markbook.forgetVanished();
      return decided(context, () => []);
    })
    .get('/drafts', (context) => context.json(drafts.all))
    .post('/drafts', async (context) => {
      drafts.keep(await bodyOf(DRAFTS, context));
      return context.json(true);
    })
    .get('/phrasebook', (context) => context.json(phrasebookOf(markbook)))
    .post('/students/:index/mend', async (context) =>
      context.json(await bench.mend(studentIn(context), (await bodyOf(MEND, context)).files)),
    )
    .post('/students/:index/play', async (context) =>
      context.json(await bench.play(studentIn(context), await bodyOf(PLAY, context))),
    )
    .get('/pairs', (context) => context.json(pairsOf(folder)))
    .get('/pairs/:index/sources', async (context) =>
      context.json(
        await Promise.all(pairIn(context).sides.map(({ checksum }) => bench.sourcesOf(checksum))),
      ),
    )
    .post('/pairs/:index', async (context) => {
      markbook.dismiss(pairIn(context), await bodyOf(v.boolean(), context));
      return context.json(pairsOf(folder));
    })
    .get('/finish', async (context) => {
      const downloads = await caughtUp();
      return context.json({
        platform,
        downloads,
        isShare: !!folder.record.share,
        remarks: publisher.remarks,
      } satisfies Finish);
    })
    .get('/downloads/:name', async (context) => {
      const name = context.req.param('name');
      if (!(await caughtUp()).includes(name)) return context.notFound();
      const path = join(folder.path, name);
      return context.body(
        attempt(`read ${path}`, () => readFileSync(path)),
        200,
        {
          'Content-Type': 'application/octet-stream',
          'Content-Disposition': `attachment; filename="${name}"`,
        },
      );
    })
    .onError((error, context) => {
      const isAsked =
        error instanceof UserError || v.isValiError(error) || error instanceof SyntaxError;
      return context.text(error.message, error instanceof Conflict ? 409 : isAsked ? 400 : 500);
    });
}
