//! MongoDB storage. A standalone server has no transactions, so a result is first written into its room's document, in
//! the same update that ends the game, and is then moved to the `results` collection. The sweep moves any result that a
//! crash has left in a room.

use super::{ChangeListener, DocumentWrite, ItemHead, Result, Space, Storage, Write};
use crate::{api::account::Item, link::Code, play, protocol::Finished};
use futures_util::{StreamExt, TryStreamExt, future::BoxFuture};
use mongodb::{
    Client, Collection, Database,
    bson::{Bson, Document, Regex, doc},
    change_stream::{ChangeStream, event::ChangeStreamEvent},
    error::{ErrorKind, WriteFailure},
    options::{Acknowledgment, ClientOptions, DatabaseOptions, ReadConcern, ReadPreference, WriteConcern},
    results::InsertOneResult,
};
use std::time::Duration;
use tokio::time;

const FORMAT: i32 = 1;
/// How long to look for a server. The driver's default is 30 seconds.
const SERVER_SELECTION_TIMEOUT: Duration = Duration::from_secs(3);
const TIMEOUT: Duration = Duration::from_secs(5);
const DUPLICATE_KEY: i32 = 11000;

#[derive(Clone)]
pub struct Mongo {
    db: Database,
    rooms: Collection<Document>,
    results: Collection<Document>,
    documents: Collection<Document>,
    items: Collection<Document>,
    is_shared: bool,
    /// The prefix of the `stamp` field of each version that this server writes. The change stream uses it to skip this
    /// server's own writes.
    writer_id: String,
}

/// Runs a database operation with a timeout. The driver's futures must not be dropped midway, so the operation runs to
/// completion in its own task even if the caller stops waiting.
async fn run<T: Send + 'static>(work: impl Future<Output = mongodb::error::Result<T>> + Send + 'static) -> Result<T> {
    match time::timeout(TIMEOUT, tokio::spawn(work)).await {
        Ok(Ok(done)) => done.map_err(|cause| cause.kind.to_string()),
        _ => Err(format!("no answer in {} seconds", TIMEOUT.as_secs())),
    }
}

fn text(document: &Document, field: &str) -> String {
    document.get_str(field).unwrap_or_default().into()
}

/// False if a document with that id exists already.
fn was_inserted(inserted: mongodb::error::Result<InsertOneResult>) -> mongodb::error::Result<bool> {
    let Err(cause) = inserted else { return Ok(true) };
    match &*cause.kind {
        ErrorKind::Write(WriteFailure::WriteError(error)) if error.code == DUPLICATE_KEY => Ok(false),
        _ => Err(cause),
    }
}

impl Mongo {
    pub async fn open(url: &str) -> Result<Self> {
        // The driver's errors quote the parts of a URL that it cannot parse, which may include a password that contains
        // `/` or `@`.
        let credentials = url.split_once("://").and_then(|(_, rest)| rest.rsplit_once('@'));
        if credentials.is_some_and(|(credentials, _)| credentials.contains(['/', '@', '?', '#'])) {
            return Err("MongoDB: in the URL, write / @ ? and # of a name or password as %2F %40 %3F and %23".into());
        }
        let password = credentials.and_then(|(credentials, _)| Some(credentials.split_once(':')?.1));
        match run(Self::connect(url.into())).await {
            Ok((mongo, ..=FORMAT)) => Ok(mongo),
            Ok(_) => Err("MongoDB: a newer Parlour has written this database".into()),
            Err(cause) => Err(match password.filter(|password| !password.is_empty()) {
                Some(password) => format!("MongoDB: {}", cause.replace(password, "…")),
                None => format!("MongoDB: {cause}"),
            }),
        }
    }

    /// Connects, and also returns the format version of the existing data.
    async fn connect(url: String) -> mongodb::error::Result<(Self, i32)> {
        let mut options = ClientOptions::parse(url).await?;
        options.server_selection_timeout = Some(SERVER_SELECTION_TIMEOUT);
        options.connect_timeout = Some(SERVER_SELECTION_TIMEOUT);
        options.read_concern = Some(ReadConcern::majority());
        options.selection_criteria = Some(ReadPreference::Primary.into());
        // A connection carries one write at a time, and the journal commits concurrent writes together.
        options.max_pool_size = options.max_pool_size.or(Some(64));
        let client = Client::with_options(options)?;
        let db = client.default_database().unwrap_or_else(|| client.database("parlour"));
        let hello = db.run_command(doc! { "hello": 1 }).await?;
        let is_shared = hello.contains_key("setName") || hello.get_str("msg") == Ok("isdbgrid");
        // With `w: majority`, a standalone mongod (8.3) acknowledges a write before it is in the journal. With `w: 1`,
        // it waits for the journal.
        let acknowledgment = if is_shared { Acknowledgment::Majority } else { Acknowledgment::Nodes(1) };
        let durable = WriteConcern::builder().w(acknowledgment).journal(true).build();
        let db = client.database_with_options(db.name(), DatabaseOptions::builder().write_concern(durable).build());
        let (about, first) = (db.collection::<Document>("about"), doc! { "$setOnInsert": { "format": FORMAT } });
        let found = about.find_one_and_update(doc! { "_id": "parlour" }, first).upsert(true).await?;
        let format = found.map_or(FORMAT, |found| found.get_i32("format").unwrap_or(i32::MAX));
        if format <= FORMAT {
            let index = doc! { "key": { "game": 1, "_id": -1 }, "name": "by_game" };
            db.run_command(doc! { "createIndexes": "results", "indexes": [index] }).await?;
            let index = doc! { "key": { "owner": 1, "id": 1, "stamp": 1, "bytes": 1 }, "name": "heads" };
            db.run_command(doc! { "createIndexes": "items", "indexes": [index] }).await?;
        }
        let (rooms, results) = (db.collection("rooms"), db.collection("results"));
        let (documents, items) = (db.collection("documents"), db.collection("items"));
        Ok((Self { db, rooms, results, documents, items, is_shared, writer_id: play::fresh_id() }, format))
    }

    /// Moves results from their room's document to the `results` collection. This is idempotent.
    async fn move_results(&self, code: &str, results: &[Document]) -> mongodb::error::Result<()> {
        for result in results {
            was_inserted(self.results.insert_one(result).await)?;
            self.rooms
                .update_one(doc! { "_id": code }, doc! { "$pull": { "unfiled": { "_id": result.get("_id") } } })
                .await?;
        }
        Ok(())
    }

    /// Moves the results that a crash has left in their rooms.
    async fn move_left_results(&self) -> mongodb::error::Result<()> {
        let mut rooms = self.rooms.find(doc! { "unfiled.0": { "$exists": true } }).await?;
        while let Some(room) = rooms.try_next().await? {
            let unfiled = room.get_array("unfiled").into_iter().flatten();
            let unfiled: Vec<_> = unfiled.filter_map(|result| result.as_document().cloned()).collect();
            self.move_results(room.get_str("_id").unwrap_or_default(), &unfiled).await?;
        }
        Ok(())
    }

    async fn write(self, Write { code, version, expires, room, finished }: Write) -> mongodb::error::Result<bool> {
        let as_document = |game: &Finished| doc! { "_id": &game.id, "game": &game.game, "result": serde_json::json!(game).to_string() };
        let (code, unfiled) = (code.to_string(), finished.iter().map(as_document).collect::<Vec<_>>());
        let stamp = format!("{}{version}", self.writer_id);
        let mut fields = doc! { "version": version, "stamp": stamp, "expires": expires, "room": room };
        if version == 1 {
            fields.insert("_id", code);
            return was_inserted(self.rooms.insert_one(fields).await);
        }
        let mut update = doc! { "$set": fields };
        if !unfiled.is_empty() {
            update.insert("$push", doc! { "unfiled": { "$each": &unfiled } });
        }
        let is_stored =
            self.rooms.update_one(doc! { "_id": &code, "version": version - 1 }, update).await?.matched_count == 1;
        if is_stored {
            self.move_results(&code, &unfiled).await?;
        }
        Ok(is_stored)
    }

    /// One command stores them all. The driver's own bulk write needs MongoDB 8.
    async fn upsert_items(self, owner: String, items: Vec<Item>) -> mongodb::error::Result<Document> {
        let upsert = |Item { id, stamp, body }| {
            let key = format!("{owner}/{id}");
            let is_newer = doc! { "$gt": [{ "$literal": &stamp }, { "$ifNull": ["$stamp", ""] }] };
            let item = doc! { "_id": &key, "owner": &owner, "id": id, "stamp": stamp, "bytes": body.len() as i64, "body": body };
            let newest = doc! { "$cond": [is_newer, { "$literal": item }, "$$ROOT"] };
            doc! { "q": { "_id": key }, "u": [{ "$replaceWith": newest }], "upsert": true }
        };
        let updates: Vec<_> = items.into_iter().map(upsert).collect();
        let durable = if self.is_shared {
            doc! { "w": "majority", "j": true }
        } else {
            doc! { "w": 1, "j": true }
        };
        self.db.run_command(doc! { "update": "items", "updates": updates, "writeConcern": durable }).await
    }

    async fn changes(self) -> mongodb::error::Result<ChangeStream<ChangeStreamEvent<Document>>> {
        let own = Regex { pattern: format!("^{}", self.writer_id), options: String::new() };
        let others = doc! { "$match": { "updateDescription.updatedFields.stamp": { "$exists": true, "$not": own } } };
        self.rooms.watch().pipeline([others, doc! { "$unset": "updateDescription.updatedFields.room" }]).await
    }
}

impl Storage for Mongo {
    fn name(&self) -> &'static str {
        "MongoDB"
    }

    fn is_shared(&self) -> bool {
        self.is_shared
    }

    fn load(&self, code: Code) -> BoxFuture<'_, Result<Option<(i64, String)>>> {
        let rooms = self.rooms.clone();
        let read = |room: Document| Some((room.get_i64("version").ok()?, room.get_str("room").ok()?.into()));
        Box::pin(run(async move { Ok(rooms.find_one(doc! { "_id": code.to_string() }).await?.and_then(read)) }))
    }

    fn save(&self, write: Write) -> BoxFuture<'_, Result<bool>> {
        Box::pin(run(self.clone().write(write)))
    }

    fn results(
        &self,
        game: Option<String>,
        before: Option<String>,
        limit: u32,
    ) -> BoxFuture<'_, Result<Vec<(String, String)>>> {
        let results = self.results.clone();
        let mut filter = doc! { "_id": { "$lt": before.as_deref().unwrap_or("z") } };
        if let Some(game) = game {
            filter.insert("game", game);
        }
        let found = run(async move {
            results.find(filter).sort(doc! { "_id": -1 }).limit(limit.into()).await?.try_collect::<Vec<_>>().await
        });
        Box::pin(async { Ok(found.await?.iter().map(|found| (text(found, "_id"), text(found, "result"))).collect()) })
    }

    fn delete_results(&self) -> BoxFuture<'_, Result<u64>> {
        // Only the command line asks for it, and that waits however long it takes.
        Box::pin(async {
            let deleted = async {
                self.move_left_results().await?;
                self.results.delete_many(doc! {}).await
            };
            deleted.await.map(|deleted| deleted.deleted_count).map_err(|cause| cause.kind.to_string())
        })
    }

    fn document(&self, key: String) -> BoxFuture<'_, Result<Option<(i64, String)>>> {
        let documents = self.documents.clone();
        let read = |found: Document| Some((found.get_i64("version").ok()?, text(&found, "document")));
        Box::pin(run(async move { Ok(documents.find_one(doc! { "_id": key }).await?.and_then(read)) }))
    }

    fn put_document(
        &self,
        DocumentWrite { key, replaces, expires, json }: DocumentWrite,
    ) -> BoxFuture<'_, Result<bool>> {
        let documents = self.documents.clone();
        let new = doc! { "_id": &key, "version": rand::random::<i64>(), "expires": expires, "document": json };
        Box::pin(run(async move {
            if let Some(version) = replaces {
                return Ok(
                    documents.replace_one(doc! { "_id": key, "version": version }, new).await?.matched_count == 1
                );
            }
            was_inserted(documents.insert_one(new).await)
        }))
    }

    fn delete_document(&self, key: String) -> BoxFuture<'_, Result<()>> {
        let documents = self.documents.clone();
        Box::pin(run(async move { documents.delete_one(doc! { "_id": key }).await.map(drop) }))
    }

    fn count_documents(&self, kind: &'static str) -> BoxFuture<'_, Result<u64>> {
        let documents = self.documents.clone();
        // The character after a slash is 0.
        let keys = doc! { "_id": { "$gt": format!("{kind}/"), "$lt": format!("{kind}0") } };
        Box::pin(run(async move { documents.count_documents(keys).await }))
    }

    fn item_heads(&self, owner: String, after: String, limit: u32) -> BoxFuture<'_, Result<Vec<ItemHead>>> {
        let items = self.items.clone();
        let read =
            |item: Document| (text(&item, "id"), text(&item, "stamp"), item.get_i64("bytes").unwrap_or_default());
        Box::pin(run(async move {
            let indexed = doc! { "_id": 0, "id": 1, "stamp": 1, "bytes": 1 };
            let page =
                items.find(doc! { "owner": owner, "id": { "$gt": after } }).sort(doc! { "id": 1 }).limit(limit.into());
            page.projection(indexed).await?.map_ok(read).try_collect().await
        }))
    }

    fn items(&self, owner: String, ids: Vec<String>, enough_bytes: usize) -> BoxFuture<'_, Result<Vec<Item>>> {
        let collection = self.items.clone();
        Box::pin(run(async move {
            let mut found = collection.find(doc! { "owner": owner, "id": { "$in": ids } }).await?;
            let (mut items, mut bytes) = (Vec::new(), 0);
            while bytes < enough_bytes
                && let Some(item) = found.try_next().await?
            {
                let item = Item { id: text(&item, "id"), stamp: text(&item, "stamp"), body: text(&item, "body") };
                bytes += item.body.len();
                items.push(item);
            }
            Ok(items)
        }))
    }

    fn put_items(&self, owner: String, items: Vec<Item>) -> BoxFuture<'_, Result<()>> {
        Box::pin(async move {
            let reply = run(self.clone().upsert_items(owner, items)).await?;
            match ["writeErrors", "writeConcernError"].into_iter().find(|field| reply.contains_key(field)) {
                Some(field) => Err(format!("storing items gave {field}")),
                None => Ok(()),
            }
        })
    }

    fn delete_items(&self, owner: String) -> BoxFuture<'_, Result<()>> {
        let items = self.items.clone();
        Box::pin(run(async move { items.delete_many(doc! { "owner": owner }).await.map(drop) }))
    }

    fn space(&self) -> BoxFuture<'_, Result<Space>> {
        let db = self.db.clone();
        Box::pin(run(async move {
            let stats = db.run_command(doc! { "dbStats": 1 }).await?;
            let bytes = |field| match stats.get(field)? {
                Bson::Double(count) => Some(*count as u64),
                count => count.as_i64().or(count.as_i32().map(Into::into)).map(i64::unsigned_abs),
            };
            // A hosted database may not tell of its disk.
            let disk = bytes("fsTotalSize").filter(|&total| total > 0).zip(bytes("fsUsedSize"));
            let free = disk.map_or(u64::MAX, |(total, used)| total.saturating_sub(used));
            Ok(Space { used: bytes("dataSize").unwrap_or_default(), free })
        }))
    }

    fn probe(&self, bytes: usize) -> BoxFuture<'_, Result<()>> {
        let documents = self.documents.clone();
        let probe = doc! { "version": rand::random::<i64>(), "expires": 0, "document": " ".repeat(bytes) };
        Box::pin(run(async move { documents.replace_one(doc! { "_id": "probe" }, probe).upsert(true).await.map(drop) }))
    }

    fn sweep(&self, now: i64) -> BoxFuture<'_, Result<u64>> {
        let mongo = self.clone();
        Box::pin(run(async move {
            mongo.move_left_results().await?;
            mongo.rooms.delete_many(doc! { "expires": { "$lt": now }, "unfiled.0": { "$exists": false } }).await?;
            mongo.documents.delete_many(doc! { "expires": { "$lt": now } }).await?;
            mongo.rooms.count_documents(doc! {}).await
        }))
    }

    fn watch(&self, listener: ChangeListener) -> BoxFuture<'_, Result<()>> {
        let mongo = self.clone();
        let read = |change: ChangeStreamEvent<Document>| {
            let code = Code::parse(change.document_key?.get_str("_id").ok()?)?;
            Some((code, change.update_description?.updated_fields.get_i64("version").ok()?))
        };
        Box::pin(async move {
            if mongo.is_shared {
                let mut changes = run(mongo.clone().changes()).await?;
                tokio::spawn(async move {
                    loop {
                        while let Some(Ok(change)) = changes.next().await {
                            listener(read(change));
                        }
                        tracing::warn!("the change stream has broken");
                        changes = loop {
                            time::sleep(Duration::from_secs(1)).await;
                            if let Ok(changes) = run(mongo.clone().changes()).await {
                                break changes;
                            }
                        };
                        listener(None);
                    }
                });
            }
            Ok(())
        })
    }
}
