//! Jobs in a Web Worker. The other half is `web/jobs.js`.

use crate::play::Job;
use std::{marker::PhantomData, task::Poll};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = parlourHost)]
extern "C" {
    /// Loads the worker, for a game that will soon have a job for it.
    #[wasm_bindgen(js_name = prepareJobs)]
    pub fn prepare_jobs();
    /// How many jobs can run at once.
    #[wasm_bindgen(js_name = jobThreads)]
    pub fn job_threads() -> usize;
    #[wasm_bindgen(js_name = startJob)]
    fn post_job(name: &str, request: &str) -> u32;
    #[wasm_bindgen(js_name = jobAnswer)]
    fn job_answer(id: u32) -> Option<String>;
    #[wasm_bindgen(js_name = dropJob)]
    fn drop_job(id: u32);
}

pub struct Running<J>(u32, PhantomData<J>);

pub fn start_job<J: Job>(job: J) -> Running<J> {
    Running(post_job(J::NAME, &serde_json::to_string(&job).unwrap_or_default()), PhantomData)
}

impl<J: Job> Running<J> {
    /// The answer; `Ready(None)` if the job could not be run.
    pub fn poll(&mut self) -> Poll<Option<J::Output>> {
        match job_answer(self.0) {
            Some(json) => Poll::Ready(serde_json::from_str(&json).ok()),
            None => Poll::Pending,
        }
    }
}

impl<J> Drop for Running<J> {
    fn drop(&mut self) {
        drop_job(self.0);
    }
}

/// Work that cannot be sent to the worker. The page has no threads, so it is done at once.
pub struct BackgroundTask<T>(Option<Box<T>>);

impl<T> BackgroundTask<T> {
    pub fn start(work: impl FnOnce() -> T) -> Self {
        Self(Some(Box::new(work())))
    }

    pub fn poll(&mut self) -> Poll<Option<T>> {
        Poll::Ready(self.0.take().map(|done| *done))
    }
}
