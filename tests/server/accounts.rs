//! Accounts, through their routes and through `parlour account`.

use super::{harness::Server, hosting::stored_text, temp_database};
use crate::command_line::parlour;
use serde_json::{Value, json};
use std::{path::Path, thread, time::Duration};

fn sign_in(server: &Server, mut proof: Value) -> (u16, Value) {
    proof["device"] = json!("Test");
    server.post("/api/sign-in", "", proof)
}

/// Returns the token and the key.
fn new_account(server: &Server, name: &str) -> [String; 2] {
    let (_, reply) = sign_in(server, json!({ "type": "new", "name": name, "player": name }));
    ["token", "key"].map(|field| reply[field].as_str().unwrap().into())
}

/// Each call goes to the other server than the one before.
pub fn keep_accounts_apart(one: &Server, other: &Server) {
    let ([ann, key], [bo, bos_key]) = (new_account(one, "Ann"), new_account(other, "Bo"));
    let put = |body| json!({ "type": "put", "items": [{ "id": "x", "stamp": body, "body": body }] });
    let fetch = json!({ "type": "fetch", "ids": ["x"] });
    assert_eq!(one.post("/api/account", &ann, put("ann's")).0, 200);
    assert_eq!(other.post("/api/account", &bo, fetch.clone()), (200, json!([])));
    assert_eq!(one.post("/api/account", &bo, put("bo's")).0, 200);
    let anns_device = other.post("/api/account", &ann, json!({ "type": "devices" })).1[0]["id"].take();
    one.post("/api/account", &bo, json!({ "type": "sign-out", "device": anns_device }));
    let crossed = format!("{}.{}", ann.split_once('.').unwrap().0, bo.split_once('.').unwrap().1);
    for token in [&crossed, "", &key] {
        assert_eq!(other.post("/api/account", token, fetch.clone()).1["fault"], "signed-out");
    }
    assert_eq!(one.post("/api/account", &bo, json!({ "type": "delete", "key": key })).1["fault"], "wrong-key");
    assert_eq!(one.post("/api/account", &bo, json!({ "type": "delete", "key": bos_key })).0, 200);
    assert_eq!(other.post("/api/account", &ann, fetch.clone()).1[0]["body"], "ann's");

    let second = sign_in(one, json!({ "type": "key", "name": "ann", "key": key })).1["token"].take();
    let code = other.post("/api/account", &ann, json!({ "type": "pair" })).1;
    one.post("/api/account", second.as_str().unwrap(), json!({ "type": "sign-out", "device": anns_device }));
    assert_eq!([other.post("/api/account", &ann, fetch).0, other.post("/api/account", &ann, put("z")).0], [401, 401]);
    assert_eq!(sign_in(one, json!({ "type": "code", "code": code })).1["fault"], "wrong-code");
}

#[test]
fn no_account_reaches_another_and_a_revoked_token_stops_at_once() {
    let (_folder, database) = temp_database();
    let server = Server::start(&database, &[]);
    keep_accounts_apart(&server, &server);
}

#[test]
fn guessing_and_sizes_are_limited_and_no_secret_is_logged_or_stored() {
    let (folder, database) = temp_database();
    let server = Server::start(&database, &["--max-accounts", "1"]);
    let [token, key] = new_account(&server, "Ann");
    assert_eq!(sign_in(&server, json!({ "type": "new", "name": "Bo", "player": "Bo" })).1["fault"], "server-full");
    let huge = json!({ "type": "put", "items": [{ "id": "x", "stamp": "1", "body": "x".repeat(600_000) }] });
    assert_eq!(server.post("/api/account", &token, huge).0, 413);
    let guess = |key: &str| sign_in(&server, json!({ "type": "key", "name": "Ann", "key": key })).0;
    assert!((30..35).contains(&(0..60).position(|_| guess("0000") == 429).unwrap()));
    assert!((0..2).any(|_| [guess("0000"), guess(&key)] == [429, 429]));
    #[cfg(unix)]
    let log = server.stop();
    let stored = stored_text(folder.path());
    for secret in [&key, &key.replace('-', ""), token.split_once('.').unwrap().1] {
        assert!(!stored.contains(secret));
        #[cfg(unix)]
        assert!(!log.contains(secret) && log.contains("--address-guesses"), "{log}");
    }
}

fn put(server: &Server, token: &str, ids: std::ops::Range<u32>, body: &str) -> Value {
    let items: Vec<_> = ids.map(|id| json!({ "id": format!("\"{id}"), "stamp": "1\\", "body": body })).collect();
    server.post("/api/account", token, json!({ "type": "put", "items": items })).1["fault"].take()
}

#[test]
fn nothing_of_a_deleted_account_stays_in_the_databases_files() {
    let (folder, database) = temp_database();
    let server = Server::start(&database, &[]);
    let [token, key] = new_account(&server, "zebulon");
    assert_eq!(put(&server, &token, 0..50, &"quokka ".repeat(3000)), Value::Null);
    for call in [json!({ "type": "pair" }), json!({ "type": "pair" }), json!({ "type": "delete", "key": key })] {
        assert!(stored_text(folder.path()).contains("zebulon"));
        assert_eq!(server.post("/api/account", &token, call).0, 200);
    }
    let stored = stored_text(folder.path());
    assert!(!stored.contains("zebulon") && !stored.contains("quokka"));
}

#[test]
fn a_comparison_has_every_item_of_an_account_that_takes_several_pages() {
    let (_folder, database) = temp_database();
    let server = Server::start(&database, &[]);
    let [token, _] = new_account(&server, "Ann");
    for count in [500, 1000, 1001] {
        assert_eq!(put(&server, &token, count - 500..count, ""), Value::Null);
        let reply = server.post("/api/account", &token, json!({ "type": "compare", "digests": vec![0; 256] })).1;
        assert_eq!(
            (reply["stamps"].as_object().unwrap().len(), &reply["stamps"]["\"7"]),
            (count as usize, &json!("1\\"))
        );
    }
}

#[test]
fn accounts_take_only_so_much_from_one_address_and_in_all_and_games_go_on() {
    for (limit, fault) in [("--address-megabytes", "too-many"), ("--max-megabytes", "server-full")] {
        let (_folder, database) = temp_database();
        let server = Server::start(&database, &[limit, "2"]);
        let fill =
            |number: u32| put(&server, &new_account(&server, &format!("Ann {number}"))[0], 0..1, &"x".repeat(450_000));
        let (taken, refusal) = (0..9).map(fill).enumerate().find(|(_, fault)| !fault.is_null()).unwrap();
        assert!((4..=5).contains(&taken) && refusal == fault, "{taken} {refusal}");
        assert!(server.pair(&server, "chess", super::chess()).0[0].act(json!({ "move": "e2e4" })));
    }
}

#[test]
fn logging_out_while_the_server_is_down_says_so_and_is_finished_later() {
    let (folder, database) = temp_database();
    let (mut server, device) = (Server::start(&database, &[]), &folder.path().join("device"));
    let address = server.address.clone();
    let made = on_device(device, &["account", "new", "ann", "--server", &address], "");
    server.kill();
    let waiting = on_device(device, &["account", "logout"], "");
    assert!(
        waiting.code == 1 && waiting.out.is_empty() && waiting.err.contains("could not be told"),
        "{}",
        waiting.err
    );
    assert_eq!(on_device(device, &["account", "logout"], "").code, 1);

    let server = Server::start(&database, &["--listen", &address]);
    let other = sign_in(&server, json!({ "type": "key", "name": "ann", "key": made.out.lines().last() })).1;
    let devices = || server.post("/api/account", other["token"].as_str().unwrap(), json!({ "type": "devices" })).1;
    assert_eq!(devices().as_array().unwrap().len(), 2);
    assert!(on_device(device, &["account", "logout"], "").out.starts_with("Signed out"));
    assert_eq!(devices().as_array().unwrap().len(), 1);
}

fn on_device(folder: &Path, arguments: &[&str], input: &str) -> crate::command_line::Output {
    parlour(&[&["--data-dir", folder.to_str().unwrap()], arguments].concat(), input)
}

fn exported(folder: &Path) -> Value {
    serde_json::from_str::<Value>(&on_device(folder, &["scores", "export"], "").out).unwrap()["results"].take()
}

/// Kills the server again and again while one device sends and another fetches. `meanwhile` is called while it is down.
pub fn sync_through_kills(database: &str, mut meanwhile: impl FnMut()) {
    let devices = tempfile::tempdir().unwrap();
    let (first, second) = (&devices.path().join("first"), &devices.path().join("second"));
    let result = |number: u32| {
        json!({
            "id": format!("game-{number}"), "game": "rps", "finished": number, "players": ["PLAYER"], "millis": 1,
            "level": "3", "outcomes": ["won"], "moves": 3, "ranked": true, "record": { "padding": "x".repeat(2000) },
        })
    };
    let backup = json!({ "parlour_scores": 1, "results": (0..3000).map(result).collect::<Vec<_>>() });
    assert_eq!(on_device(first, &["scores", "import", "-"], &backup.to_string()).code, 0);
    let mut server = Server::start(database, &[]);
    let (address, url) = (server.address.clone(), format!("http://{}", server.address));
    let made = on_device(first, &["account", "new", "ann", "--server", &url], "");
    let key = made.out.lines().last().unwrap();
    let wrong = on_device(second, &["account", "login", "ann", "--server", &url], "1234\n");
    assert!(wrong.code == 1 && wrong.err.contains("key is wrong"), "{}", wrong.err);
    assert_eq!(on_device(second, &["account", "login", "ann", "--server", &url], &format!("{key}\r\n")).code, 0);

    let all = exported(first);
    for device in [first, second] {
        for millis in [80, 160, 320] {
            thread::scope(|scope| {
                scope.spawn(|| on_device(device, &["account", "sync"], ""));
                thread::sleep(Duration::from_millis(millis));
                server.kill();
            });
            meanwhile();
            server = Server::start(database, &["--listen", &address]);
        }
        let synced = on_device(device, &["account", "sync"], "");
        assert_eq!(synced.code, 0, "{}", synced.err);
        // What has been acknowledged is on disk.
        server.kill();
        meanwhile();
        server = Server::start(database, &["--listen", &address]);
    }
    assert!(exported(first) == all && exported(second) == all);
    assert!(!on_device(second, &["scores", "export"], "").out.contains(key));
}

#[test]
fn a_sync_survives_kill_9_on_sqlite() {
    let (_folder, database) = temp_database();
    sync_through_kills(&database, || {});
}
