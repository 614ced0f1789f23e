import type { Terms } from '../../../games/maze/settings.ts';
import type { Studies } from '../../../judging/rules/facts.ts';
import { type Push, pushAtEdges } from '../../../judging/rules/grid/edges.ts';
import type { Walker } from '../../../judging/rules/grid/walker.ts';
import type { Player } from '../../../judging/rules/player.ts';
import { findScenes, findSteering, type Scenes, type Steering, walkerOf } from './scenes.ts';
import { type Entrance, findEntrance, type Shown, showEach } from './set-ups.ts';
import { type MazeStep, PUSHES, pushAtBarriers, typeOtherKeys, walkAbout } from './walks.ts';

export interface MazeFacts {
  player: Player;
  terms: Terms;
  entrance: Entrance;
  /** The first maze of each set-up. */
  mazes: readonly Shown[];
  scenes: Scenes;
  steering: Steering;
  walker: Walker;
  /** Over every cell, and onto the treasure from each side. */
  steps: readonly MazeStep[];
  edgePushes: readonly Push[];
  barrierPushes: readonly Push[];
  otherKeySteps: readonly MazeStep[];
}

export function mazeStudies(player: Player, terms: Terms): Studies<MazeFacts> {
  return {
    player: () => player,
    terms: () => terms,
    entrance: findEntrance,
    mazes: showEach,
    scenes: findScenes,
    steering: findSteering,
    walker: walkerOf,
    steps: walkAbout,
    edgePushes: ({ walker, scenes: { main, corners, around } }) =>
      pushAtEdges(walker, [main, ...corners, ...around], PUSHES),
    barrierPushes: pushAtBarriers,
    otherKeySteps: typeOtherKeys,
  };
}
