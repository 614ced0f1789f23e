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
  /** Where the detector lay. */
  readonly area: Rectangle;
  readonly chase: Chase;
}

export function shoot(chase: Chase, centre: Point): Outcome {
  const area = rectangleAround(centre, chase.detector);
  if (!covers(chase.board, area)) return { kind: 'invalid', area, chase };
  if (covers(area, chase.region)) return { kind: 'full-hit', area, chase };

  const attempts = chase.attempts - 1;
  const region = overlap(area, chase.region);
  if (!region) return { kind: 'miss', area, chase: { ...chase, attempts } };

  const detector = { width: half(chase.detector.width), height: half(chase.detector.height) };
  return { kind: 'partial-hit', area, chase: { ...chase, region, detector, attempts } };
}

export function isLost(chase: Chase): boolean {
  return chase.attempts === 0;
}
