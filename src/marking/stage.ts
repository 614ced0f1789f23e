import pLimit from 'p-limit';
import { UserError } from '../common/user-error.ts';
import type { Program } from '../execution/program.ts';
import type { Source } from '../execution/source.ts';
import type { Built, Workshop } from '../execution/workshop.ts';
import type { Played, PlayRequest } from '../judging/rules/by-hand.ts';
import { playByHand } from '../judging/rules/by-hand.ts';
import type { Openable } from '../submissions/submission.ts';
import { versionsOf } from '../submissions/versions.ts';
import type { Version } from './result.ts';

/** Plays one program for a person. It keeps the last build, since each entry runs it anew. */
export class Stage {
  private readonly inTurn = pLimit(1);
  private built: { key: string; made: Built } | undefined;

  /** `key` tells one hand-in from another. `version` is the one that was judged, if any was. */
  play(
    { key, open, version, seconds }: Playable,
    workshop: Workshop,
    request: PlayRequest,
  ): Promise<Played> {
    return this.inTurn(async () => {
      const whole = `${key} ${version?.name}`;
      if (this.built?.key !== whole) {
        const { sources } = versionsOf(await open(), true);
        const source = sources.find(({ name }) => name === version?.name) ?? sources[0];
        const made = await workshop.build(source as Source);
        if ('messages' in made)
          throw new UserError(`it does not compile. ${made.messages[0] ?? ''}`);
        this.built?.made.release();
        this.built = { key: whole, made };
      }
      const program = this.built.made.programs.at(version?.making.isInputPlain ? -1 : 0);
      return playByHand(program as Program, request, seconds);
    });
  }
}

interface Playable extends Pick<Openable, 'open'> {
  readonly key: string;
  readonly version: Version | undefined;
  readonly seconds: number;
}
