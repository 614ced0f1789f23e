import { half } from './decimal.ts';
import {
  covers,
  overlap,
  type Point,
  type Rectangle,
  rectangleAround,
  type Size,
} from './geometry.ts';

export interface Chase {
  readonly board: Rectangle;
  readonly region: Rectangle;
  readonly detector: Size;
  readonly attempts: number;
}

export interface Outcome {
  readonly kind: 'invalid' | 'miss' | 'partial-hit' | 'full-hit';
  readonly chase: Chase;
}

export function shoot(chase: Chase, centre: Point): Outcome {
  const shot = rectangleAround(centre, chase.detector);
  if (!covers(chase.board, shot)) return { kind: 'invalid', chase };
  if (covers(shot, chase.region)) return { kind: 'full-hit', chase };

  const attempts = chase.attempts - 1;
  const region = overlap(shot, chase.region);
  if (!region) return { kind: 'miss', chase: { ...chase, attempts } };

  const detector = { width: half(chase.detector.width), height: half(chase.detector.height) };
  return { kind: 'partial-hit', chase: { ...chase, region, detector, attempts } };
}

export function isLost(chase: Chase): boolean {
  return chase.attempts === 0;
}
