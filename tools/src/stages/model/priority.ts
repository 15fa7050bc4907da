import { compare } from "../../base/json.js";

const stages = ["alpha", "beta", undefined];

/**
 * Orders versions by Kubernetes' priority: stable, then beta, then alpha, each newest first. Any
 * other names follow alphabetically.
 */
export function byPriority(a: string, b: string): number {
  const first = rank(a);
  const second = rank(b);
  return (
    second.stage - first.stage ||
    second.major - first.major ||
    second.minor - first.minor ||
    compare(a, b)
  );
}

function rank(version: string): { stage: number; major: number; minor: number } {
  const match = /^v(\d+)(?:(alpha|beta)(\d+))?$/.exec(version);
  if (!match) return { stage: -1, major: 0, minor: 0 };
  return { stage: stages.indexOf(match[2]), major: Number(match[1]), minor: Number(match[3] ?? 0) };
}
