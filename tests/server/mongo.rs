//! Tests that apply only to MongoDB: servers that share rooms, and a database that fails and recovers.

use super::{FOOLS_MATE, accounts, chess, harness::Server, mongod::Mongod, plies, survive_kills};
use crate::command_line::parlour;
use serde_json::json;

#[test]
fn a_game_survives_kill_9_of_the_server_and_of_a_standalone_mongod() {
    let Some(mut mongod) = Mongod::start(false) else { return };
    survive_kills(&mongod.url(), || mongod.restart());
}

#[test]
fn two_servers_share_a_room() {
    let Some(mongod) = Mongod::start(true) else { return };
    let [one, other] = [(); 2].map(|()| Server::start(&mongod.url(), &[]));
    let (mut players, _) = one.pair(&other, "rps", json!({ "points_to_win": 10 }));
    // Both write at once, each through their own server.
    for round in 1..=10 {
        for (player, hand) in players.iter_mut().zip(["rock", "scissors"]) {
            player.send(player.numbered(json!({ "type": "act", "action": { "show": hand } })));
        }
        for player in &mut players {
            player.until(|state| state["round"]["sight"]["rounds"].as_array().unwrap().len() == round);
        }
    }
    assert_eq!(players[1].state["round"]["ending"], json!(["lost", "played"]));

    let ([mut ann, mut bo], code) = one.pair(&other, "chess", chess());
    assert!(ann.act(json!({ "move": FOOLS_MATE[0] })));
    bo.until(|state| plies(state) == 1);
    let mut moved = other.join(&code, "Ann");
    assert_eq!(ann.fault()["fault"], "replaced");
    drop(one);
    assert!(bo.act(json!({ "move": FOOLS_MATE[1] })));
    moved.until(|state| plies(state) == 2);
    assert_eq!(other.stored_results().len(), 1);
}

#[test]
fn a_database_that_fails_during_play_gives_a_retryable_fault_and_loses_nothing() {
    let Some(mut mongod) = Mongod::start(false) else { return };
    let server = Server::start(&mongod.url(), &[]);
    let ([mut ann, mut bo], code) = server.pair(&server, "chess", chess());
    assert!(ann.act(json!({ "move": "e2e4" })));
    mongod.kill();
    let request = bo.numbered(json!({ "type": "act", "action": { "move": "e7e5" } }));
    bo.send(request.clone());
    let fault = bo.fault();
    assert_eq!(
        (&fault["fault"], &fault["retry"], server.get("/healthz", "").0),
        (&json!("unavailable"), &json!(true), 503)
    );

    mongod.restart();
    assert!((0..30).any(|_| server.get("/healthz", "").0 == 200));
    let mut bo = server.join(&code, "Bo");
    assert_eq!(plies(bo.until(|_| true)), 1);
    assert!(bo.request(request));
    assert_eq!(plies(&bo.state), 2);
}

#[test]
fn an_unreachable_database_stops_the_start_without_showing_the_password() {
    // This listener accepts connections and never responds.
    let silent = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let address = silent.local_addr().unwrap().to_string();
    for (password, cause) in
        [("hunter2", &*address), ("hunter2/x", "%2F"), ("hunter2%zz", "MongoDB"), ("hunter2:x", "MongoDB")]
    {
        let output =
            parlour(&["serve", "--listen", "127.0.0.1:0", "--db", &format!("mongodb://me:{password}@{address}/")], "");
        assert!(output.code == 1 && output.err.contains(cause) && !output.err.contains("hunter2"), "{}", output.err);
    }
}

#[test]
fn a_sync_survives_kill_9_of_the_server_and_of_a_standalone_mongod() {
    let Some(mut mongod) = Mongod::start(false) else { return };
    accounts::sync_through_kills(&mongod.url(), || mongod.restart());
}

#[test]
fn two_servers_share_accounts_and_a_failover_takes_nothing_off_a_clock() {
    const OUTAGE_SECONDS: u64 = 10;
    let Some(mongod) = Mongod::start(true) else { return };
    let [one, other] = [(); 2].map(|()| Server::start(&mongod.url(), &[]));
    accounts::keep_accounts_apart(&one, &other);

    let ([mut ann, mut bo], code) = one.pair(&other, "chess", chess());
    assert!(ann.act(json!({ "move": FOOLS_MATE[0] })));
    bo.until(|state| plies(state) == 1);
    assert!(bo.act(json!({ "move": FOOLS_MATE[1] })));
    let (before, began) = (bo.state["round"]["elapsed"].as_u64().unwrap(), std::time::Instant::now());
    mongod.step_down(OUTAGE_SECONDS);
    assert_eq!(one.get("/healthz", "").0, 503);
    while other.get("/healthz", "").0 != 200 {
        std::thread::sleep(std::time::Duration::from_millis(100));
    }
    let after = other.join(&code, "Bo").until(|_| true)["round"]["elapsed"].as_u64().unwrap();
    let spared = (began.elapsed().as_millis() as u64 + before).saturating_sub(after);
    assert!(spared >= (OUTAGE_SECONDS - 2) * 1000, "the clock stood for only {spared} ms");
}
