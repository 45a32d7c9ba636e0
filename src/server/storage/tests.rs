//! One set of tests for every kind of storage.

#[cfg(feature = "mongodb")]
#[path = "../../../tests/server/mongod.rs"]
mod mongod;

use super::*;
use crate::{
    play::{Name, Outcome},
    protocol::Cause,
};
use futures_util::future::join_all;

fn result(number: i64, game: &str) -> Finished {
    Finished {
        id: format!("{number:032x}"),
        game: game.into(),
        players: ["Ádám'); --", "{\"$gt\": \"\"}"].map(|name| Name::new(name).unwrap()),
        outcomes: [Outcome::Won, Outcome::Lost],
        cause: Cause::Played,
        started: 1,
        finished: number,
        millis: 5,
        details: Default::default(),
        record: serde_json::json!({ "$a.b": [1] }),
    }
}

async fn results(storage: &dyn Storage, game: Option<&str>, before: Option<String>, limit: u32) -> Vec<Finished> {
    let rows = storage.results(game.map(Into::into), before, limit).await.unwrap();
    rows.iter().map(|(_, json)| serde_json::from_str(json).unwrap()).collect()
}

async fn check_documents_and_items(storage: &dyn Storage) {
    let put = |key: &str, replaces, expires| {
        storage.put_document(DocumentWrite { key: key.into(), replaces, expires, json: format!("{expires}") })
    };
    assert_eq!([put("a/$x", None, 30).await, put("a/$x", None, 31).await], [Ok(true), Ok(false)]);
    let (version, _) = storage.document("a/$x".into()).await.unwrap().unwrap();
    let racers = join_all((32..40).map(|expires| put("a/$x", Some(version), expires))).await;
    assert_eq!(racers.iter().filter(|stored| **stored == Ok(true)).count(), 1);
    assert_eq!([put("a/old", None, 10).await, put("ab/x", None, 30).await], [Ok(true), Ok(true)]);
    assert_eq!(storage.count_documents("a").await, Ok(2));
    storage.sweep(20).await.unwrap();
    storage.delete_document("a/$x".into()).await.unwrap();
    assert_eq!(storage.count_documents("a").await, Ok(0));

    let item = |id: &str, stamp: &str| Item { id: id.into(), stamp: stamp.into(), body: format!("$body {stamp}") };
    for (owner, items) in
        [("ann", [("x", "2"), ("y", "1")]), ("ann", [("x", "1"), ("y", "3")]), ("bo", [("x", "9"), ("z", "$stamp")])]
    {
        storage.put_items(owner.into(), items.map(|(id, stamp)| item(id, stamp)).into()).await.unwrap();
    }
    let fetch = |enough| storage.items("ann".into(), ["x", "y", "z"].map(String::from).into(), enough);
    assert_eq!([fetch(99).await, fetch(1).await], [Ok(vec![item("x", "2"), item("y", "3")]), Ok(vec![item("x", "2")])]);
    storage.delete_items("ann".into()).await.unwrap();
    assert_eq!(storage.item_heads("ann".into(), "".into(), 9).await, Ok(Vec::new()));
    assert_eq!(
        storage.item_heads("bo".into(), "".into(), 9).await,
        Ok(vec![("x".into(), "9".into(), 7), ("z".into(), "$stamp".into(), 12)])
    );
    for (after, next) in [("", "x"), ("x", "z")] {
        let page = storage.item_heads("bo".into(), after.into(), 1).await.unwrap();
        assert_eq!(Vec::from_iter(page.into_iter().map(|(id, ..)| id)), [next]);
    }
    let before = storage.space().await.unwrap();
    let large = |number: u8| Item { body: "x".repeat(200_000), ..item(&number.to_string(), "1") };
    storage.put_items("cy".into(), (0..10).map(large).collect()).await.unwrap();
    assert!(storage.space().await.unwrap().used > before.used + 1_900_000 && before.free < u64::MAX);
    storage.delete_items("cy".into()).await.unwrap();
    assert!(storage.space().await.unwrap().used < before.used + 100_000);
}

/// `reopen` is called before the storage is opened for the second time.
fn check_storage(location: &Path, reopen: impl FnOnce()) {
    let [kept, old] = ["AAAAAA", "BBBBBB"].map(|code| Code::parse(code).unwrap());
    let write = |code, version, room: &str, finished| Write {
        code,
        version,
        expires: if code == old { 10 } else { 30 },
        room: room.into(),
        finished,
    };
    let runtime = tokio::runtime::Runtime::new().unwrap();
    let winner = runtime.block_on(async {
        let storage = open(location, User::Server).await.unwrap();
        assert_eq!(storage.load(kept).await, Ok(None));
        for (code, version, is_stored) in
            [(kept, 2, false), (kept, 1, true), (kept, 1, false), (kept, 3, false), (old, 1, true)]
        {
            assert_eq!(storage.save(write(code, version, "first", Vec::new())).await, Ok(is_stored), "{version}");
        }
        // When several writers race to end the game, exactly one succeeds, and only its result is kept.
        let racers = (0..8).map(|racer| storage.save(write(kept, 2, &racer.to_string(), vec![result(racer, "rps")])));
        let stored: Vec<_> = join_all(racers).await.into_iter().map(Result::unwrap).collect();
        assert_eq!(stored.iter().filter(|&&is_stored| is_stored).count(), 1);
        let more = vec![result(10, "chess"), result(11, "mines"), result(12, "chess")];
        assert_eq!(storage.save(write(old, 2, "second", more)).await, Ok(true));
        stored.iter().position(|&is_stored| is_stored).unwrap() as i64
    });
    reopen();
    runtime.block_on(async {
        let storage = open(location, User::Server).await.unwrap();
        assert_eq!(storage.load(kept).await, Ok(Some((2, winner.to_string()))));
        assert_eq!(storage.sweep(20).await, Ok(1));
        assert_eq!(storage.load(old).await, Ok(None));
        let page = async |game: Option<&str>, before: Option<i64>, limit| {
            results(&*storage, game, before.map(|number| result(number, "").id), limit).await
        };
        assert_eq!(page(None, None, 2).await, [result(12, "chess"), result(11, "mines")]);
        assert_eq!(page(None, Some(11), 9).await, [result(10, "chess"), result(winner, "rps")]);
        assert_eq!(page(Some("chess"), Some(12), 9).await, [result(10, "chess")]);
        assert_eq!((storage.delete_results().await, page(None, None, 9).await), (Ok(4), Vec::new()));
        check_documents_and_items(&*storage).await;
    });
}

#[test]
fn sqlite_keeps_all_that_it_is_given() {
    check_storage(&tempfile::tempdir().unwrap().path().join("new folder/server.db"), || {});
}

#[cfg(feature = "mongodb")]
#[test]
fn mongodb_keeps_all_that_it_is_given_through_being_killed() {
    for is_replica_set in [false, true] {
        let Some(mut mongod) = mongod::Mongod::start(is_replica_set) else { return };
        check_storage(mongod.url().as_ref(), || mongod.restart());
    }
}

#[cfg(feature = "mongodb")]
#[test]
fn mongodb_acknowledges_nothing_before_it_is_in_the_journal() {
    use mongodb::bson::doc;
    for is_replica_set in [false, true] {
        let Some(mongod) = mongod::Mongod::start(is_replica_set) else { return };
        tokio::runtime::Runtime::new().unwrap().block_on(async {
            let admin = mongodb::Client::with_uri_str(mongod.url()).await.unwrap().database("admin");
            let pause =
                |mode| admin.run_command(doc! { "configureFailPoint": "pauseJournalFlusherBeforeFlush", "mode": mode });
            // A weaker write concern in the URL must be ignored.
            let storage = open(format!("{}&w=1&journal=false", mongod.url()).as_ref(), User::Server).await.unwrap();
            let code = Code::random();
            for version in [1, 2] {
                pause("alwaysOn").await.unwrap();
                let mut saved = storage.save(Write { code, version, expires: 1, room: "".into(), finished: vec![] });
                let early = tokio::time::timeout(std::time::Duration::from_millis(500), &mut saved).await;
                assert!(early.is_err(), "{early:?}; replica set: {is_replica_set}");
                pause("off").await.unwrap();
                assert_eq!(saved.await, Ok(true));
            }
        });
    }
}

#[cfg(feature = "mongodb")]
#[test]
fn mongodb_moves_a_result_that_a_crash_left_in_its_room_exactly_once() {
    use mongodb::bson::doc;
    let Some(mongod) = mongod::Mongod::start(false) else { return };
    tokio::runtime::Runtime::new().unwrap().block_on(async {
        let db = mongodb::Client::with_uri_str(mongod.url()).await.unwrap().database("parlour");
        let games = [result(2, "rps"), result(1, "rps")];
        let left = games
            .each_ref()
            .map(|game| doc! { "_id": &game.id, "game": "rps", "result": serde_json::json!(game).to_string() });
        db.collection("results").insert_one(left[0].clone()).await.unwrap();
        db.collection("rooms")
            .insert_one(doc! { "_id": "AAAAAA", "expires": 1, "unfiled": left.to_vec() })
            .await
            .unwrap();
        let storage = open(mongod.url().as_ref(), User::Server).await.unwrap();
        assert_eq!(storage.sweep(2).await, Ok(0));
        assert_eq!(results(&*storage, None, None, 9).await, games);
    });
}
