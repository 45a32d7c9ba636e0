//! The thread that owns the engine. It does its tasks in order, so a script may send several searches at once.

use super::{
    complain,
    go::{Go, Signals},
    send,
};
use crate::{games::chess::engine::Engine, play::JOB_STACK};
use std::{
    io,
    sync::{
        Arc, Weak,
        atomic::Ordering,
        mpsc::{self, Receiver, Sender},
    },
    thread::{self, JoinHandle},
    time::Instant,
};

enum Task {
    /// Makes a new engine, with a table of this many megabytes.
    Reset(usize),
    /// There is no `go` if the position was refused.
    Search { go: Option<Box<Go>>, signals: Arc<Signals>, asked: Instant },
    /// Is dropped once the tasks before it are done.
    Ping(Sender<()>),
}

pub struct Searcher {
    tasks: Sender<Task>,
    thread: JoinHandle<()>,
    /// The signals of the searches that have not been stopped. A search drops its own when it ends.
    searches: Vec<Weak<Signals>>,
    /// The last search, if only `stop` or `ponderhit` can end it, and whether `ponderhit` can.
    unlimited: Option<(Weak<Signals>, bool)>,
}

impl Searcher {
    pub fn start(megabytes: usize) -> io::Result<Self> {
        let (tasks, received) = mpsc::channel();
        let thread = thread::Builder::new().stack_size(JOB_STACK).spawn(move || work(megabytes, received))?;
        Ok(Self { tasks, thread, searches: Vec::new(), unlimited: None })
    }

    pub fn reset(&self, megabytes: usize) {
        self.tasks.send(Task::Reset(megabytes)).ok();
    }

    /// Returns once the table is allocated, or at once during a search.
    pub fn wait_for_table(&self) {
        if self.searches.iter().all(|signals| signals.strong_count() == 0) {
            let (ping, pong) = mpsc::channel();
            self.tasks.send(Task::Ping(ping)).ok();
            pong.recv().ok();
        }
    }

    pub fn search(&mut self, go: Option<Go>) {
        self.stop_unlimited();
        let signals = Arc::default();
        self.searches.retain(|signals| signals.strong_count() > 0);
        self.searches.push(Arc::downgrade(&signals));
        if let Some(go) = go.as_ref().filter(|go| go.is_infinite || go.is_ponder) {
            self.unlimited = Some((Arc::downgrade(&signals), !go.is_infinite));
        }
        self.tasks.send(Task::Search { go: go.map(Box::new), signals, asked: Instant::now() }).ok();
    }

    /// Stops every search, also those that wait for their turn.
    pub fn stop(&mut self) {
        for signals in std::mem::take(&mut self.searches) {
            self.stop_one(&signals);
        }
    }

    pub fn ponderhit(&mut self) {
        if let Some((signals, _)) = self.unlimited.take_if(|(_, ends_after_hit)| *ends_after_hit)
            && let Some(signals) = signals.upgrade()
        {
            signals.ponderhit.get_or_init(Instant::now);
            self.thread.thread().unpark();
        }
    }

    /// Waits for the searches that have a limit.
    pub fn finish(mut self) {
        self.stop_unlimited();
        drop(self.tasks);
        self.thread.join().ok();
    }

    fn stop_unlimited(&mut self) {
        if let Some((signals, _)) = self.unlimited.take() {
            self.stop_one(&signals);
        }
    }

    fn stop_one(&self, signals: &Weak<Signals>) {
        if let Some(signals) = signals.upgrade() {
            signals.stop.store(true, Ordering::Relaxed);
            self.thread.thread().unpark();
        }
    }
}

fn work(megabytes: usize, tasks: Receiver<Task>) {
    let mut engine = Engine::new(megabytes);
    let mut last_search_ended = Instant::now();
    for task in tasks {
        match task {
            Task::Reset(megabytes) => {
                // The old table goes first, since there may not be room for both.
                drop(engine);
                engine = Engine::new(megabytes);
            }
            Task::Search { go: Some(go), signals, asked } => {
                let answer = go.run(&mut engine, &signals, asked.max(last_search_ended));
                // The client may answer at once, and its `isready` must find the search over.
                drop(signals);
                send(&answer);
                last_search_ended = Instant::now();
            }
            Task::Search { go: None, .. } => {
                send("bestmove 0000");
                complain("the last position was refused");
            }
            Task::Ping(answer) => drop(answer),
        }
    }
}
