//! Black-box tests of `parlour serve`.

#[cfg(feature = "mongodb")]
mod mongo;
#[cfg(feature = "mongodb")]
mod mongod;
mod accounts;
mod harness;
mod hosting;

use crate::command_line::parlour;
use harness::{Server, join};
use serde_json::{Value, json};
use std::fs;

const FOOLS_MATE: [&str; 4] = ["f2f3", "e7e5", "g2g4", "d8h4"];

fn chess() -> Value {
    json!({ "side": "White", "clock": { "minutes": 5, "increment": 0 }, "chess960": false })
}

fn plies(state: &Value) -> usize {
    state["round"]["sight"]["actions"].as_array().unwrap().len()
}

fn temp_database() -> (tempfile::TempDir, String) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("server.db").to_str().unwrap().into();
    (folder, path)
}

/// Plays a game, killing the server after each acknowledged move. `meanwhile` is called while the server is down.
fn survive_kills(database: &str, mut meanwhile: impl FnMut()) {
    let mut server = Server::start(database, &[]);
    let (mut players, code) = server.pair(&server, "chess", chess());
    for (ply, uci) in FOOLS_MATE.into_iter().enumerate() {
        let request = players[ply % 2].numbered(json!({ "type": "act", "action": { "move": uci } }));
        assert!(players[ply % 2].request(request.clone()));
        drop(server);
        meanwhile();
        server = Server::start(database, &[]);
        let mut ann = server.join(&code, "Ann");
        assert_eq!(ann.until(|_| true)["rival"]["here"], false);
        players = [ann, server.join(&code, "Bo")];
        for player in &mut players {
            assert_eq!(plies(player.until(|state| state["rival"]["here"] == true)), ply + 1);
        }
        players[ply % 2].send(request);
    }
    assert!(players[1].request(json!({ "type": "rematch" })) && !players[1].received.contains("refused"));
    let results = json!(server.stored_results());
    assert_eq!(results.as_array().unwrap().len(), 1);
    assert_eq!((&results[0]["players"], &results[0]["outcomes"]), (&json!(["Ann", "Bo"]), &json!(["lost", "won"])));
    assert_eq!(results[0]["record"]["actions"][3][2]["move"], "d8h4");
}

#[test]
fn a_game_survives_kill_9_on_sqlite() {
    let (_folder, database) = temp_database();
    survive_kills(&database, || {});
}

#[test]
fn a_seat_acts_only_for_itself_in_its_turn_and_once() {
    let (_folder, database) = temp_database();
    let server = Server::start(&database, &[]);
    let ([mut ann, mut bo], _) = server.pair(&server, "chess", chess());
    assert!(!bo.act(json!({ "move": "e7e5" })) && !bo.act(json!({ "move": "e2e4" })));
    assert!(!bo.request(json!({ "type": "act", "seat": 0, "action": { "move": "e2e4" } })));
    assert!(!ann.act(json!({ "move": "e2e5" })) && !ann.act(json!({ "dance": 1 })));
    // The rules allow a second offer, so only the request's number can stop the duplicate.
    let offer = ann.numbered(json!({ "type": "act", "action": "draw" }));
    assert!(ann.request(offer.clone()));
    ann.send(offer);
    assert!(ann.act(json!({ "move": "e2e4" })));
    assert_eq!(plies(&ann.state), 2);
}

#[test]
fn no_message_holds_the_word_or_a_token_and_neither_does_the_log() {
    let (folder, database) = temp_database();
    let server = Server::start(&database, &[]);
    let ([mut ann, mut bo], code) = server.pair(&server, "hangman", json!({ "language": "en" }));
    assert!(
        ann.act(json!({ "word": "quokka" })) && bo.act(json!({ "guess": "k" })) && !bo.act(json!({ "word": "no" }))
    );
    let mut again = server.join(&code, "Bo");
    assert_eq!(again.until(|_| true)["round"]["sight"]["word"], "___kk_");
    assert_eq!(bo.fault()["fault"], "replaced");
    assert!(
        ![&bo.received, &again.received, &json!(server.stored_results()).to_string()]
            .iter()
            .any(|text| text.contains("quo"))
    );
    assert!(![&ann.received, &bo.received].iter().any(|text| text.contains("secret")));
    #[cfg(unix)]
    {
        let log = server.stop();
        assert!(log.contains("stopped") && !log.contains("secret") && !log.contains(code.as_str().unwrap()), "{log}");
        assert!(log.lines().all(|line| serde_json::from_str::<Value>(line).is_ok()));
    }
    for entry in fs::read_dir(folder.path()).unwrap() {
        assert!(!String::from_utf8_lossy(&fs::read(entry.unwrap().path()).unwrap()).contains("secret"));
    }
}

#[test]
fn each_kind_of_rejection_has_its_own_fault() {
    let (_folder, database) = temp_database();
    let server = Server::start(&database, &["--max-rooms", "1", "--away", "1"]);
    let ([mut ann, bo], code) = server.pair(&server, "rps", json!({ "points_to_win": 3 }));
    let with = |key: &str, value: Value| {
        let mut hello = join(&code, "Cy");
        hello[key] = value;
        server.connect("192.0.2.1", hello).fault()["fault"].take()
    };
    assert_eq!(with("name", json!("Cy")), "full");
    assert_eq!(with("code", json!("222222")), "unknown");
    assert_eq!([with("version", json!(0)), with("version", json!(2))], ["too-old", "too-new"]);
    for (key, value) in [("name", "x".repeat(25)), ("token", "short".into()), ("padding", "x".repeat(5000))] {
        assert_eq!(with(key, json!(value)), "malformed", "{key}");
    }
    assert_eq!(server.host("rps", json!({ "points_to_win": 99 })).fault()["fault"], "malformed");
    assert!(server.host("go", json!({})).fault()["message"].as_str().unwrap().contains("one of: mines"));
    assert_eq!(server.host("chess", chess()).fault()["fault"], "busy");
    drop(bo);
    assert_eq!(ann.until(|state| state["ended"] == true)["round"]["ending"], json!(["won", "abandoned"]));
    assert_eq!(with("name", json!("Cy")), "ended");
}

#[test]
fn guesses_messages_and_connections_are_limited_behind_a_proxy() {
    let (_folder, database) = temp_database();
    let server = Server::start(&database, &["--proxies", "1"]);
    let ([mut ann, _bo], code) = server.pair(&server, "chess", chess());
    let guess = |from: &str, code: &Value| server.connect(from, join(code, "Cy")).fault()["fault"].take();
    let mut guesses = (0..60).map(|claim| guess(&format!("198.51.100.{claim}, 192.0.2.7"), &json!("222222")));
    assert!(guesses.position(|fault| fault == "too-many").unwrap() >= 30);
    assert!((0..2).any(|_| guess("192.0.2.7", &code) == "too-many"));
    assert_eq!(guess("192.0.2.8", &code), "full");
    assert_eq!(server.connect("192.0.2.7", join(&code, "Bo")).next()["type"], "state");

    for _ in 0..300 {
        ann.send(json!({ "type": "resign", "number": 0, "round": 1 }));
    }
    assert_eq!(ann.fault()["fault"], "too-fast");

    drop(server);
    let small = Server::start(&database, &["--max-connections", "2"]);
    let _both = small.pair(&small, "chess", chess());
    assert_eq!(small.join(&code, "Cy").fault()["fault"], "busy");
}

#[test]
fn a_client_that_stops_reading_is_dropped_and_one_that_only_waits_is_not() {
    let (_folder, database) = temp_database();
    let server = Server::start(&database, &[]);
    let ([mut ann, _not_reading], _) = server.pair(&server, "chess", chess());
    assert!(ann.until(|state| state["rival"]["here"] == false)["round"]["forfeit_in"].is_u64());
}

#[test]
fn results_come_in_pages() {
    let (_folder, database) = temp_database();
    let server = Server::start(&database, &["--private-results=false"]);
    for (game, options) in [("chess", chess()), ("mines", json!({ "level": "Expert" })), ("chess", chess())] {
        assert!(server.pair(&server, game, options).0[0].request(json!({ "type": "resign" })));
    }
    let first = server.results("?game=chess&limit=1");
    let second = server.results(&format!("?game=chess&limit=1&before={}", first["next"].as_str().unwrap()));
    let all = server.results("")["results"].take();
    assert_eq!([&first["results"][0], &second["results"][0], &second["next"]], [&all[0], &all[2], &Value::Null]);
    assert_eq!((&all[1]["game"], &all[1]["cause"]), (&json!("mines"), &json!("resigned")));
    for (query, cause) in
        [("game=go", "one of"), ("limit=101", "1 to 100"), ("limit=x", "limit"), ("before='", "before")]
    {
        let (status, _, body) = server.get(&format!("/api/results?{query}"), "");
        assert!(status == 400 && body.contains(cause), "{body}");
    }
}

#[test]
fn the_site_is_served_compressed_with_its_types_and_headers() {
    let (folder, database) = temp_database();
    let site = folder.path().join("site");
    fs::create_dir_all(site.join("release-1")).unwrap();
    for (name, text) in [
        ("index.html", "<script>1</script>"),
        ("release-1/a.wasm", "plain"),
        ("release-1/a.wasm.br", "packed"),
        (".env", ""),
    ] {
        fs::write(site.join(name), text).unwrap();
    }
    let server = Server::start(&database, &["--web", site.to_str().unwrap()]);
    let (_, head, body) = server.get("/release-1/a.wasm", "accept-encoding: gzip, br");
    let wanted = ["content-encoding: br", "application/wasm", "immutable", "vary: accept-encoding", "nosniff"];
    assert!(body == "packed" && wanted.iter().all(|header| head.contains(header)), "{head}");
    assert_eq!(server.get("/release-1/a.wasm", "").2, "plain");
    let (_, head, _) = server.get("/", "");
    assert!(
        head.contains("no-cache") && head.contains("'sha256-a4ayc/80/ogda4bo/1o/v0etpoqilx1jwb5s3behw0s='"),
        "{head}"
    );
    for path in ["/../server.db", "/%2e%2e/server.db", "/.env", "/release-2/a.wasm", "/release-1/"] {
        let (status, head, _) = server.get(path, "");
        assert!(status == 404 && !head.contains("immutable"), "{path}");
    }
    assert_eq!(server.get("/healthz", "").0, 200);
}

#[test]
fn a_start_that_cannot_succeed_names_the_cause() {
    let (folder, database) = temp_database();
    let (server, other) = (Server::start(&database, &[]), folder.path().join("notes.txt"));
    fs::write(&other, "These notes are no database, and must be left as they are.").unwrap();
    for (arguments, cause) in [
        (["--listen", &server.address, "--db", &database], "cannot listen"),
        (["--listen", "127.0.0.1:0", "--db", other.to_str().unwrap()], "notes.txt"),
        (["--listen", "127.0.0.1:0", "--db", "postgres://me:hunter2@127.0.0.1/"], "mongodb://"),
        (["--listen", "127.0.0.1:0", "--web", folder.path().to_str().unwrap()], "index.html"),
    ] {
        let output = parlour(&[&["serve"], &arguments[..]].concat(), "");
        assert!(output.code == 1 && output.err.contains(cause) && !output.err.contains("hunter2"), "{}", output.err);
    }
    assert!(fs::read_to_string(other).unwrap().starts_with("These notes"));
}

#[test]
fn the_first_formats_database_opens_and_its_games_go_on() {
    let (_folder, database) = temp_database();
    let db = rusqlite::Connection::open(&database).unwrap();
    db.execute_batch(include_str!("../fixtures/server-1.sql")).unwrap();
    db.execute("UPDATE rooms SET expires = 1 << 60", []).unwrap();
    let mut codes = db.prepare("SELECT code FROM rooms").unwrap();
    let codes: Vec<String> = codes.query_map([], |row| row.get(0)).unwrap().map(Result::unwrap).collect();
    let server = Server::start(&database, &[]);
    for code in &codes {
        let mut bo = server.join(&json!(code), "Bo");
        assert_eq!((bo.until(|_| true)["round"]["number"].clone(), &bo.state["you"]["wins"]), (json!(2), &json!(1)));
        assert!(bo.request(json!({ "type": "resign" })));
    }
    assert_eq!((codes.len(), server.stored_results().len()), (5, 10));
}

#[test]
fn the_second_formats_database_opens_and_a_change_of_game_goes_ahead() {
    let (_folder, database) = temp_database();
    let db = rusqlite::Connection::open(&database).unwrap();
    db.execute_batch(include_str!("../fixtures/release-0.2/server.sql")).unwrap();
    db.execute("UPDATE rooms SET expires = 1 << 60", []).unwrap();
    let server = Server::start(&database, &[]);
    let [_ann, mut bo] = ["Ann", "Bo"].map(|name| server.join(&json!("BE9CJU"), name));
    assert_eq!(bo.until(|state| state["rival"]["here"] == true)["next_game"], "chess");
    assert!(bo.request(json!({ "type": "rematch" })));
    assert_eq!((&bo.state["game"], &bo.state["round"]["seat"]), (&json!("chess"), &json!(0)));
}
