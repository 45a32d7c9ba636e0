//! What a host relies on: a class at one address, limits, privacy, health and a clean stop.

use super::{
    chess,
    harness::{Server, join},
    temp_database,
};
use crate::command_line::parlour;
use serde_json::json;
use std::{fs, net::TcpStream, path::Path};

#[test]
fn a_class_of_sixty_at_one_address_loads_the_site_together_and_plays_game_after_game() {
    let (folder, database) = temp_database();
    fs::write(folder.path().join("index.html"), "The site").unwrap();
    let server = Server::start(&database, &["--web", folder.path().to_str().unwrap()]);
    // A browser opens six connections, and the page and its offline cache each ask for every file.
    let _browsers: Vec<_> = (0..60 * 6).map(|_| TcpStream::connect(&server.address).unwrap()).collect();
    assert!((0..60 * 90).all(|_| server.get("/", "").0 == 200));
    for _game in 0..5 {
        let rooms: Vec<_> = (0..30).map(|_| server.pair(&server, "chess", chess())).collect();
        assert!(rooms.into_iter().all(|([mut ann, _bo], _)| ann.act(json!({ "move": "e2e4" }))));
    }
}

#[test]
fn a_page_of_another_origin_is_refused_and_results_are_private() {
    let (_folder, database) = temp_database();
    let server = Server::start(&database, &["--origin", "https://school.example"]);
    let upgrade = "connection: upgrade\r\nupgrade: websocket\r\nsec-websocket-version: 13\r\nsec-websocket-key: x";
    let (status, _, body) = server.get("/api/play", &format!("origin: https://other.example\r\n{upgrade}"));
    assert!(status == 403 && body.contains("origin"), "{body}");
    for origin in ["https://school.example", "http://site"] {
        let (status, _, body) = server.get("/api/results", &format!("origin: {origin}"));
        assert!(status == 403 && body.contains("private"), "{body}");
    }
    assert_eq!(server.connect("192.0.2.1", json!({ "version": 1, "type": "results" })).fault()["fault"], "private");
}

/// All that the database's files hold.
pub fn stored_text(folder: &Path) -> String {
    let files = fs::read_dir(folder).unwrap().map(|entry| fs::read(entry.unwrap().path()).unwrap());
    files.map(|bytes| String::from_utf8_lossy(&bytes).into_owned()).collect()
}

#[test]
fn the_host_lists_and_deletes_the_results_while_the_server_runs() {
    let (folder, database) = temp_database();
    let results = |arguments: &[&str]| parlour(&[&["results"], arguments, &["--db", &database]].concat(), "");
    assert!(results(&["list"]).err.contains("no such database"));
    let server = Server::start(&database, &["--private-results"]);
    assert!(server.pair(&server, "chess", chess()).0[0].request(json!({ "type": "resign" })));
    assert!(results(&["list"]).out.ends_with("chess  Ann 0 : 1 Bo\n"));
    assert_eq!((results(&["delete"]).code, server.get("/api/results", "").0), (2, 403));
    assert!(stored_text(folder.path()).contains(r#""players":["Ann","Bo"]"#));
    assert_eq!(results(&["delete", "--all"]).out, "Results deleted: 1.\n");
    assert!(server.stored_results().is_empty() && !stored_text(folder.path()).contains(r#""players":["Ann","Bo"]"#));
}

#[test]
fn behind_a_proxy_that_hides_the_host_pages_are_refused_with_the_way_to_mend_it() {
    let (_folder, database) = temp_database();
    let server = Server::start(&database, &["--proxies", "1"]);
    let headers = "x-forwarded-host: 127.0.0.1:8080\r\nx-forwarded-for: 192.0.2.1\r\norigin: https://any.example";
    let (status, _, body) = server.get("/api/results", headers);
    assert!(status == 403 && body.contains("proxy_set_header Host"), "{body}");
}

#[test]
fn behind_a_proxy_that_the_host_has_not_named_wrong_codes_lock_out_only_their_guesser() {
    let (_folder, database) = temp_database();
    let server = Server::start(&database, &[]);
    let guess = |from: &str| server.connect(from, join(&json!("222222"), "Cy")).fault()["fault"].take();
    assert!((30..35).contains(&(0..60).position(|_| guess("192.0.2.7") == "too-many").unwrap()));
    server.pair(&server, "chess", chess());
    // Making addresses up buys only so many more.
    assert!((0..600).any(|number| guess(&format!("2001:db8:{number}::1")) == "too-many"));
}

#[cfg(unix)]
#[test]
fn no_other_user_can_read_a_database_or_a_new_data_folder() {
    use std::os::unix::fs::PermissionsExt;
    let (folder, database) = temp_database();
    fs::write(&database, "").unwrap();
    fs::set_permissions(&database, fs::Permissions::from_mode(0o644)).unwrap();
    let (server, data) = (Server::start(&database, &[]), folder.path().join("data"));
    let url = format!("http://{}", server.address);
    assert_eq!(parlour(&["--data-dir", data.to_str().unwrap(), "account", "new", "Ann", "--server", &url], "").code, 0);
    let databases = ["", "-wal", "-shm"].map(|suffix| format!("{database}{suffix}").into());
    for path in [data.join("parlour.db"), data].into_iter().chain(databases) {
        assert_eq!(path.metadata().unwrap().permissions().mode() & 0o077, 0, "{path:?}");
    }
}

#[test]
fn a_damaged_result_spoils_neither_its_page_nor_the_health_check_and_abandoning_is_no_resignation() {
    let (_folder, database) = temp_database();
    let server = Server::start(&database, &["--away", "1", "--private-results=false"]);
    let ([mut ann, bo], _) = server.pair(&server, "chess", chess());
    drop(bo);
    ann.until(|state| state["ended"] == true);
    let damaged = "f".repeat(32);
    let db = rusqlite::Connection::open(&database).unwrap();
    db.execute("INSERT INTO results VALUES (?, 'chess', '{')", [&damaged]).unwrap();
    assert_eq!(server.results("?limit=1"), json!({ "results": [], "next": damaged }));
    assert_eq!(server.results("")["results"][0]["details"]["reason"], "abandonment");
    assert_eq!(server.get("/healthz", "").0, 200);
}

#[cfg(unix)]
#[test]
fn after_a_clean_stop_the_database_file_alone_has_the_results_and_no_second_server_shares_it() {
    let (folder, database) = temp_database();
    let server = Server::start(&database, &[]);
    let second = parlour(&["serve", "--listen", "127.0.0.1:0", "--db", &database], "");
    assert!(second.code == 1 && second.err.contains("another Parlour server"), "{}", second.err);
    assert!(server.pair(&server, "chess", chess()).0[0].request(json!({ "type": "resign" })));
    server.stop();
    let copy = folder.path().join("copy.db");
    fs::copy(&database, &copy).unwrap();
    assert_eq!(Server::start(copy.to_str().unwrap(), &[]).stored_results().len(), 1);
}

#[cfg(unix)]
#[test]
fn a_disk_that_takes_no_more_fails_the_health_check() {
    let (_folder, database) = temp_database();
    // With the signal ignored, a write past the limit on a file's size fails as one to a full disk does.
    let server = Server::start_after("trap '' XFSZ; ulimit -f 600", &database);
    assert_eq!(server.get("/healthz", "").0, 200);
    assert!((0..200).any(|_| server.host("chess", chess()).next()["fault"] == "unavailable"));
    std::thread::sleep(std::time::Duration::from_millis(150));
    assert_eq!(server.get("/healthz", "").0, 503);
}

#[cfg(unix)]
#[test]
fn with_few_open_files_the_server_says_that_it_is_busy_and_why() {
    let (_folder, database) = temp_database();
    let server = Server::start_after("ulimit -n 200", &database);
    let rooms: Vec<_> = (0..25).map(|_| server.pair(&server, "chess", chess())).collect();
    assert_eq!(server.host("chess", chess()).fault()["fault"], "busy");
    assert_eq!(server.get("/healthz", "").0, 200);
    drop(rooms);
    let log = server.stop();
    assert!(log.contains("ulimit -n") && log.contains(r#""limit":"open files""#), "{log}");
}

#[test]
fn a_watcher_sees_no_secret_and_cannot_act_and_an_older_client_is_never_moved_to_another_game() {
    let (_folder, database) = temp_database();
    let server = Server::start(&database, &[]);
    let watch = |code| server.connect("192.0.2.1", json!({ "version": 1, "type": "watch", "code": code }));
    let ([mut ann, mut bo], code) = server.pair(&server, "rps", json!({ "points_to_win": 1 }));
    assert!(ann.act(json!({ "show": "rock" })));
    let mut watcher = watch(code.clone());
    assert!(watcher.until(|_| true)["watching"] == true && !watcher.received.contains("rock"));
    assert!(bo.act(json!({ "show": "paper" })));
    assert_eq!(watcher.until(|state| !state["round"]["ending"].is_null())["round"]["replay"], json!(null));
    watcher.send(json!({ "type": "leave", "number": 9, "round": 1 }));
    assert_eq!(watcher.fault()["fault"], "malformed");

    let mut hello = join(&code, "Ann");
    hello["switches"] = json!(true);
    let mut newer = server.connect("192.0.2.1", hello);
    newer.until(|state| state["ended"] == false);
    assert!(!newer.request(json!({ "type": "switch", "game": "chess", "wish": chess() })));

    let ([mut ann, _bo], code) = server.pair(&server, "mines", json!({ "level": "Expert" }));
    let start = ann.state["round"]["sight"]["faces"].clone();
    let covered = start.as_str().unwrap().find('#').unwrap();
    assert!(ann.act(json!({ "open": covered })) && ann.state["round"]["sight"]["faces"] != start);
    assert_eq!(watch(code).until(|_| true)["round"]["sight"]["faces"], start);
}
