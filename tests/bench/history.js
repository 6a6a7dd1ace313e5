import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { dataFolder } from "../support/scratch.js";

export const database = (home) => join(dataFolder(home), "parfour.db");

/** Copies a profile's first win so many times, each with its own id, date and time. */
export function addWins(home, count) {
  execFileSync("sqlite3", [
    database(home),
    `WITH RECURSIVE copy (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM copy WHERE n < ${count})
     INSERT INTO wins SELECT n, game, size, course, code, won_at - n * 1000000, 4000 + n * 7919 % 9000, moves, all_moves,
       par, par_exact, stars, assisted, counts, NULL FROM copy, (SELECT * FROM wins ORDER BY won_at LIMIT 1);
     INSERT INTO replays SELECT id, json_set((SELECT game FROM replays JOIN (SELECT id FROM wins WHERE id > ${count}
       ORDER BY won_at LIMIT 1) USING (id)), '$.wonAt', won_at, '$.elapsedMs', elapsed_ms) FROM wins WHERE id <= ${count};`,
  ]);
}
