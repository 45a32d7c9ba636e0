//! Work that takes too long for a frame. A job runs on a thread, or is sent as JSON to a Web Worker.

use serde::{Serialize, de::DeserializeOwned};

pub trait Job: Clone + PartialEq + Serialize + DeserializeOwned + Send + Sync + 'static {
    /// Unique among all kinds of job.
    const NAME: &str;
    type Output: Serialize + DeserializeOwned + Send + Sync + 'static;

    /// Does a bounded amount of work, so a job that is no longer wanted can be left to finish.
    fn run(&self) -> Self::Output;
}

/// How the Web Worker runs one kind of job.
#[cfg_attr(not(target_arch = "wasm32"), expect(dead_code, reason = "a thread is given the job itself"))]
pub struct JobHandler {
    pub name: &'static str,
    /// Takes the job and returns its answer, both as JSON.
    pub run: fn(&str) -> Option<String>,
}

impl JobHandler {
    pub const fn of<J: Job>() -> Self {
        // Only the worker's module gets the code, so that the page's stays small.
        if cfg!(all(target_arch = "wasm32", not(feature = "gui"))) {
            Self { name: J::NAME, run: run_json::<J> }
        } else {
            Self { name: J::NAME, run: |_| None }
        }
    }
}

fn run_json<J: Job>(request: &str) -> Option<String> {
    let job: J = serde_json::from_str(request).ok()?;
    serde_json::to_string(&job.run()).ok()
}
