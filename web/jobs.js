// Hands the game's long jobs to Web Workers. A worker gets one job at a time, so a job that is dropped while it waits
// is never begun.

import { wake } from "./page.js";

/** Each worker holds a copy of the module and its tables, so a phone is not given one for every core. */
const MAX_WORKERS = 4;

/** @type {Map<number, { name: string, request: string, isBegun?: boolean, answer?: string }>} */
const jobs = new Map();
let lastId = 0;
/** @type {Map<Worker, number | undefined>} Each worker, with the id of the job that it is running. */
const workers = new Map();
/** @type {() => void} */
let allow;
/** Resolves once the game is playable. The worker's files are not fetched before that. */
const allowed = new Promise((resolve) => {
  allow = () => resolve(undefined);
});

export function allowJobs() {
  allow();
}

/** @returns {number} */
export function jobThreads() {
  return Math.min(Math.max(navigator.hardwareConcurrency || 2, 2), MAX_WORKERS);
}

/** Starts one worker ahead of the first job. */
export async function prepareJobs() {
  await allowed;
  if (workers.size === 0) addWorker();
}

/** @returns {Worker | undefined} Nothing if the browser refuses. */
function addWorker() {
  /** @type {Worker} */
  let worker;
  try {
    worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  } catch {
    return undefined;
  }
  workers.set(worker, undefined);
  worker.addEventListener("message", (event) => {
    const id = workers.get(worker);
    workers.set(worker, undefined);
    finish(id, event.data ?? "");
  });
  worker.addEventListener("error", (event) => {
    event.preventDefault();
    const id = workers.get(worker);
    worker.terminate();
    workers.delete(worker);
    finish(id, "");
  });
  return worker;
}

/**
 * @param {number | undefined} id
 * @param {string} answer Empty if the worker has failed; the game then does the job itself.
 */
function finish(id, answer) {
  const job = jobs.get(id ?? 0);
  if (job) job.answer = answer;
  wake();
  runNext();
}

async function runNext() {
  await allowed;
  const [id, job] = [...jobs].find(([, job]) => !job.isBegun) ?? [];
  const [idle] = [...workers].find(([, running]) => running === undefined) ?? [];
  if (!job || (!idle && workers.size >= jobThreads())) return;
  job.isBegun = true;
  const worker = idle ?? addWorker();
  if (!worker) return finish(id, "");
  workers.set(worker, id);
  worker.postMessage({ name: job.name, request: job.request });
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
