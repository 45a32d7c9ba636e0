//! Runs jobs on every core, for the command line.

use super::Job;
use std::{
    sync::{Mutex, mpsc},
    thread,
};

/// The stack of a thread that runs jobs. The chess search recurses, with a list of moves in each call.
pub const JOB_STACK: usize = 16 << 20;

pub fn cores() -> usize {
    thread::available_parallelism().map_or(1, usize::from)
}

/// Gives each job's key and answer to `take`, in the order in which they end. It stops when `take` fails.
pub fn run_jobs<K: Send, J: Job, E>(
    jobs: impl Iterator<Item = (K, J)> + Send,
    threads: usize,
    mut take: impl FnMut(K, J::Output) -> Result<(), E>,
) -> Result<(), E> {
    let jobs = Mutex::new(jobs);
    let next_job = || jobs.lock().ok()?.next();
    thread::scope(|scope| {
        let (sender, answers) = mpsc::sync_channel(0);
        for sender in vec![sender; threads] {
            let work = move || {
                while let Some((key, job)) = next_job()
                    && sender.send((key, job.run())).is_ok()
                {}
            };
            thread::Builder::new().stack_size(JOB_STACK).spawn_scoped(scope, work).expect("a thread can be started");
        }
        answers.into_iter().try_for_each(|(key, answer)| take(key, answer))
    })
}
