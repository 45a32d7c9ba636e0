//! A thread that owns an SQLite connection. It runs all queued tasks in one transaction, so that they share one wait for
//! the disk.

use super::Result;
use futures_util::future::BoxFuture;
use rusqlite::{Connection, TransactionBehavior};
use std::{
    sync::{Mutex, PoisonError, mpsc},
    thread::{self, JoinHandle},
};
use tokio::sync::oneshot;

const MAX_BATCH: usize = 1000;

/// Sends a task's result to its caller. It is called after the transaction, with its outcome.
type Completion = Box<dyn FnOnce(&Connection, &Result<()>) + Send>;
type Task = Box<dyn FnOnce(&Connection) -> rusqlite::Result<Completion> + Send>;

/// `None` once it has been stopped.
pub struct SqliteThread(Mutex<Option<(mpsc::Sender<Task>, JoinHandle<()>)>>);

impl SqliteThread {
    pub fn start(mut db: Connection, behavior: TransactionBehavior) -> Self {
        let (sender, tasks) = mpsc::channel::<Task>();
        let thread = thread::spawn(move || {
            while let Ok(first) = tasks.recv() {
                // A task that comes once the transaction has begun must not join it: it would read an older snapshot.
                let batch = [first].into_iter().chain(tasks.try_iter().take(MAX_BATCH)).collect();
                let mut completions = Vec::new();
                let committed = transact(&mut db, behavior, batch, &mut completions).map_err(|cause| cause.to_string());
                if let Err(cause) = &committed {
                    tracing::warn!(cause, "SQLite has failed");
                }
                for complete in completions {
                    complete(&db, &committed);
                }
            }
            // Closing does this too, but not while another program has the file open.
            empty_log(&db);
        });
        Self(Mutex::new(Some((sender, thread))))
    }

    pub fn submit<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Connection) -> rusqlite::Result<T> + Send + 'static,
    ) -> BoxFuture<'_, Result<T>> {
        self.submit_then(work, |_| {})
    }

    /// Moves the write-ahead log into the database, and cuts it to nothing.
    pub fn empty_log(&self) -> BoxFuture<'_, Result<()>> {
        self.submit_then(|_| Ok(()), empty_log)
    }

    /// `after` runs outside the transaction.
    fn submit_then<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Connection) -> rusqlite::Result<T> + Send + 'static,
        after: fn(&Connection),
    ) -> BoxFuture<'_, Result<T>> {
        let (sender, receiver) = oneshot::channel();
        let task: Task = Box::new(move |db| {
            let value = work(db)?;
            Ok(Box::new(move |db, committed| {
                after(db);
                sender.send(committed.clone().map(|()| value)).ok();
            }))
        });
        if let Some((tasks, _)) = &*self.0.lock().unwrap_or_else(PoisonError::into_inner) {
            tasks.send(task).ok();
        }
        Box::pin(async { receiver.await.unwrap_or_else(|_| Err("the SQLite file cannot be used".into())) })
    }

    /// Blocks until the queued tasks are done, and the write-ahead log has been moved into the database.
    pub fn stop(&self) {
        let running = self.0.lock().unwrap_or_else(PoisonError::into_inner).take();
        if let Some((tasks, thread)) = running {
            drop(tasks);
            thread.join().ok();
        }
    }
}

impl Drop for SqliteThread {
    fn drop(&mut self) {
        self.stop();
    }
}

fn empty_log(db: &Connection) {
    db.execute_batch("PRAGMA wal_checkpoint(TRUNCATE)").ok();
}

fn transact(
    db: &mut Connection,
    behavior: TransactionBehavior,
    batch: Vec<Task>,
    completions: &mut Vec<Completion>,
) -> rusqlite::Result<()> {
    let transaction = db.transaction_with_behavior(behavior)?;
    for task in batch {
        completions.push(task(&transaction)?);
    }
    transaction.commit()
}

#[tokio::test]
async fn a_read_sees_what_was_written_while_an_earlier_read_was_running() {
    let folder = tempfile::tempdir().unwrap();
    let [writer, reader] = [(); 2].map(|()| Connection::open(folder.path().join("test.db")).unwrap());
    writer.execute_batch("PRAGMA journal_mode = WAL; CREATE TABLE rooms (code)").unwrap();
    let reader = SqliteThread::start(reader, TransactionBehavior::Deferred);
    let count = |db: &Connection| db.query_row("SELECT count(*) FROM rooms", [], |row| row.get::<_, i64>(0));
    let ((has_read, reading), (release, released)) = (mpsc::channel(), mpsc::channel());
    let earlier = reader.submit(move |db| {
        let before = count(db);
        has_read.send(()).unwrap();
        released.recv().unwrap();
        before
    });
    reading.recv().unwrap();
    writer.execute("INSERT INTO rooms VALUES (1)", []).unwrap();
    let later = reader.submit(count);
    release.send(()).unwrap();
    assert_eq!([earlier.await, later.await], [Ok(0), Ok(1)]);
}
