//! Work that takes too long for a frame. It runs on a thread, or in a Web Worker, to which it travels as JSON.

use serde::{Serialize, de::DeserializeOwned};

pub trait Job: Clone + PartialEq + Serialize + DeserializeOwned + Send + Sync + 'static {
    /// No two kinds share one.
    #[cfg_attr(
        all(feature = "gui", not(target_arch = "wasm32")),
        expect(dead_code, reason = "a thread is handed the job itself")
    )]
    const NAME: &str;
    type Answer: Serialize + DeserializeOwned + Send + Sync + 'static;

    /// Takes a bounded amount of work, so that one that is no longer wanted can be left to end.
    fn run(&self) -> Self::Answer;

    /// What a worker does with a request, if it is of this kind.
    #[cfg(all(target_arch = "wasm32", not(feature = "gui")))]
    fn serve(name: &str, request: &str) -> Option<String> {
        let job: Self = (name == Self::NAME).then(|| serde_json::from_str(request).ok())??;
        serde_json::to_string(&job.run()).ok()
    }
}
