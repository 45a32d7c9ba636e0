// Hands the game's long jobs to a Web Worker, one at a time, so that those no longer wanted are never begun.

import { wake } from "./page.js";

/** @type {Map<number, { name: string, request: string, answer?: string }>} */
const jobs = new Map();
let lastId = 0;
/** @type {Worker | undefined} */
let worker;
/** @type {number | undefined} The id of the job that the worker is running. */
let current;
/** @type {() => void} */
let allow;
/** Resolves once the game is playable. The worker's files are not fetched before that. */
const allowed = new Promise((resolve) => {
  allow = () => resolve(undefined);
});

export function allowJobs() {
  allow();
}

export async function prepareJobs() {
  await allowed;
  if (worker) return;
  try {
    worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  } catch {
    return;
  }
  worker.addEventListener("message", (event) => finish(event.data ?? ""));
  worker.addEventListener("error", (event) => {
    event.preventDefault();
    worker?.terminate();
    worker = undefined;
    finish("");
  });
}

/** @param {string} answer Empty if the worker has failed; the game then does the job itself. */
function finish(answer) {
  const job = jobs.get(current ?? 0);
  if (job) job.answer = answer;
  current = undefined;
  wake();
  runNext();
}

async function runNext() {
  const waiting = () => [...jobs].find(([, job]) => job.answer === undefined);
  if (waiting()) await prepareJobs();
  const [id, job] = waiting() ?? [];
  if (current !== undefined || !job) return;
  current = id;
  if (worker) worker.postMessage(job);
  else finish("");
}

/**
 * @param {string} name
 * @param {string} request
 * @returns {number} The job's id.
 */
export function startJob(name, request) {
  jobs.set(++lastId, { name, request });
  runNext();
  return lastId;
}

/**
 * @param {number} id
 * @returns {string | undefined}
 */
export function jobAnswer(id) {
  return jobs.get(id)?.answer;
}

/** @param {number} id */
export function dropJob(id) {
  jobs.delete(id);
}
