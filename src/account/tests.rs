//! Devices of both kinds, and a real server between them.

use super::{
    blocking::{self, finish},
    group::{Groups, Played},
    *,
};
use crate::{
    api::group::{Command, Purpose, Table},
    games::{ALL, mines::GAME},
    play::{Day, DayCard, Friends, GameResult, Games, Mark, Saved, Selection, Slot},
    server::{Config, ServerThread},
    server_options::ServerOptions,
    store::{CachedStore, Store, browser::Browser, folder::Folder, merge::List, tests::Tab},
};
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng, seq::IndexedRandom};
use serde_json::json;
use std::{cell::Cell, collections::BTreeSet, rc::Rc};

struct Host {
    _server: ServerThread,
    site: Site,
    _folder: tempfile::TempDir,
}

impl Host {
    fn new() -> Self {
        let (folder, plenty) = (tempfile::tempdir().unwrap(), 1_000_000.try_into().unwrap());
        let options = ServerOptions { address_requests: plenty, address_rooms: plenty, ..Default::default() };
        let config = Config { games: ALL, database: folder.path().join("server.db"), web: None, options };
        let server = ServerThread::start(&["127.0.0.1:0"], config).unwrap();
        Self { site: Site::new(&format!("http://{}", server.address)), _server: server, _folder: folder }
    }

    fn sign_in(&self, device: &TestDevice, proof: Proof) -> Result<(Account<TestDevice>, Option<String>)> {
        finish(Account::sign_in(device.clone(), self.site.clone(), SignIn { device: name("Test"), proof }))
    }

    /// A new account of Ann's, on a native device, a browser and another native one.
    fn three_devices(&self, user: &str) -> [Account<TestDevice>; 3] {
        let (first, key) = self.sign_in(&TestDevice::native(), Proof::New { name: name(user), player: ann() }).unwrap();
        let second = self.sign_in(&TestDevice::browser(), Proof::Key { name: name(user), key: key.unwrap() });
        let code = finish(first.pairing_code()).unwrap();
        [first, second.unwrap().0, self.sign_in(&TestDevice::native(), Proof::Code { code }).unwrap().0]
    }
}

/// Ann's results with their records, her unfinished games, and her friends.
type Data = (Vec<(GameResult, Option<String>)>, Vec<Saved>, serde_json::Value);

#[derive(Clone)]
struct TestDevice {
    open: Rc<dyn Fn() -> Box<dyn Store>>,
    /// The line breaks after this many requests and replies.
    line: Rc<Cell<usize>>,
}

impl TestDevice {
    fn native() -> Self {
        let folder = tempfile::tempdir().unwrap();
        Self {
            open: Rc::new(move || Box::new(Folder::new(folder.path().into()))),
            line: Rc::new(Cell::new(usize::MAX)),
        }
    }

    fn browser() -> Self {
        let tab = Tab::default();
        Self { open: Rc::new(move || Box::new(Browser(tab.clone()))), line: Rc::new(Cell::new(usize::MAX)) }
    }

    /// The store as the app uses it.
    fn app(&self) -> CachedStore {
        CachedStore::new(ALL, (self.open)())
    }

    fn pass(&self) -> Option<()> {
        self.line.set(self.line.get().checked_sub(1)?);
        Some(())
    }

    fn data(&self) -> Data {
        let mut app = self.app();
        let mut results = app.results("mines");
        results.retain(|result| result.players.contains(&ann()));
        results.sort_by_key(|result| result.id.clone());
        let mut saves = app.saves(&GAME, Slot::Unfinished, &ann()).to_vec();
        saves.sort_by_key(|saved| saved.id.clone());
        let friends = json!(friends(&mut app));
        (results.into_iter().map(|result| (result.clone(), app.record(&result.id))).collect(), saves, friends)
    }
}

impl Device for TestDevice {
    fn games(&self) -> Games {
        ALL
    }

    async fn post(&self, post: Post) -> Response {
        self.pass()?;
        let response = blocking::post(post, blocking::CALL_TIMEOUT);
        self.pass().and(response)
    }

    async fn with_store<T>(&self, work: impl FnOnce(&mut dyn Store) -> store::Result<T>) -> store::Result<T> {
        work(&mut *(self.open)())
    }
}

fn name(text: &str) -> Name {
    Name::new(text).unwrap()
}

fn ann() -> Name {
    name("Ann")
}

fn friends(app: &mut CachedStore) -> Friends {
    serde_json::from_str(&app.note(&List::Friends.note(&ann()))).unwrap_or_default()
}

fn saved(id: &str, actions: &[u32], updated: i64) -> Saved {
    let record = json!({ "actions": actions }).to_string();
    Saved { id: id.into(), slot: Slot::Unfinished.key(&GAME), owner: ann(), updated, record }
}

fn add_result(device: &TestDevice, player: &str) -> GameResult {
    let result = GameResult::sample(player, "beginner", 9000);
    device.app().add_result(result.clone(), r#"{"actions":[1]}"#.into());
    result
}

fn sync_all(accounts: &[Account<TestDevice>]) {
    for account in accounts.iter().cycle().take(3 * accounts.len()) {
        account.device.line.set(usize::MAX);
        finish(account.sync()).unwrap();
    }
}

/// Does one thing that a player might, and returns the id of a game that it has thrown away.
fn play_at_random(device: &TestDevice, random: &mut ChaCha8Rng, finished: &mut BTreeSet<String>) -> Option<String> {
    let (mut app, (results, saves, _)) = (device.app(), device.data());
    // The devices' clocks disagree.
    let (now, new_id) = (random.random_range(0..1000), format!("{:x}", random.random::<u64>()));
    match (random.random_range(0..10), results.choose(random), saves.choose(random)) {
        (0, Some((result, _)), _) => {
            app.delete_results(Selection::Ids(vec![result.id.clone()]));
            return Some(result.id.clone());
        }
        (1, Some((result, _)), _) => {
            // The ending is taken back.
            app.delete_results(Selection::Ids(vec![result.id.clone()]));
            app.save(&result.id, Some(saved(&result.id, &[random.random()], now)));
            return Some(result.id.clone());
        }
        (2, _, Some(save)) => {
            app.save(&save.id, None);
            return Some(save.id.clone());
        }
        (3 | 4, _, Some(save)) => {
            let record: serde_json::Value = serde_json::from_str(&save.record).unwrap();
            let mut actions: Vec<u32> = serde_json::from_value(record["actions"].clone()).unwrap();
            actions.push(random.random_range(0..3));
            app.save(&save.id, Some(saved(&save.id, &actions, now)));
        }
        (5 | 6, _, Some(save)) => {
            let result = GameResult {
                id: save.id.clone(),
                finished: now,
                ..GameResult::sample("Ann", "beginner", random.random_range(0..99_999))
            };
            app.add_result(result, save.record.clone());
            app.save(&save.id, None);
            finished.insert(save.id.clone());
        }
        (7, ..) => {
            let (mut all, friend) = (friends(&mut app), name(["Bo", "Cy"].choose(random).unwrap()));
            if random.random_bool(0.2) {
                all.remove(&friend);
            } else {
                let marks = [("mines".into(), Mark::Time(random.random_range(0..20)))].into();
                all.add(DayCard { day: Day(random.random_range(1..4)), name: friend, marks });
            }
            app.set_note(&List::Friends.note(&ann()), json!(all).to_string());
        }
        _ => app.save(&new_id, Some(saved(&new_id, &[0], now))),
    }
    None
}

#[test]
fn three_devices_end_with_the_same_data_whatever_the_play_the_outages_and_the_order() {
    let host = Host::new();
    for seed in 0..std::env::var("SYNC_SEEDS").map_or(12, |count| count.parse().unwrap()) {
        let (accounts, mut random) = (host.three_devices(&format!("user {seed}")), ChaCha8Rng::seed_from_u64(seed));
        let (mut finished, mut thrown_away) = (BTreeSet::new(), BTreeSet::new());
        for _ in 0..70 {
            let account = accounts.choose(&mut random).unwrap();
            if random.random_bool(0.7) {
                thrown_away.extend(play_at_random(&account.device, &mut random, &mut finished));
            } else {
                account.device.line.set(random.random_range(0..14));
                finish(account.sync()).ok();
            }
        }
        sync_all(&accounts);
        let data = accounts[0].device.data();
        for account in &accounts {
            assert_eq!(account.device.data(), data, "seed {seed}");
            assert_eq!(finish(account.sync()), Ok(Synced::default()), "seed {seed}");
        }
        let kept = data.0.iter().map(|(result, _)| result.id.clone()).collect();
        assert!((&finished - &thrown_away).is_subset(&kept), "seed {seed}");
    }
}

#[test]
fn a_deletion_travels_and_so_does_restoring_it() {
    let host = Host::new();
    let accounts = host.three_devices("ann");
    let result = add_result(&accounts[0].device, "Ann");
    sync_all(&accounts);
    accounts[1].device.app().delete_results(Selection::Ids(vec![result.id.clone()]));
    sync_all(&accounts);
    assert!(accounts.iter().all(|account| account.device.data().0.is_empty()));
    accounts[2].device.app().add_result(result, "{}".into());
    sync_all(&accounts);
    assert!(accounts.iter().all(|account| account.device.data().0.len() == 1));
}

#[test]
fn a_game_that_has_gone_two_ways_is_kept_twice() {
    let host = Host::new();
    let accounts = host.three_devices("ann");
    for (account, actions) in accounts.iter().zip([&[1, 2, 3][..], &[1, 4], &[1]]) {
        account.device.app().save("game", Some(saved("game", actions, 5)));
    }
    sync_all(&accounts);
    let records: BTreeSet<_> = accounts[2].device.data().1.into_iter().map(|saved| saved.record).collect();
    assert_eq!(records, [saved("", &[1, 2, 3], 0).record, saved("", &[1, 4], 0).record].into());
}

#[test]
fn another_player_of_the_device_is_neither_sent_nor_erased() {
    let host = Host::new();
    let [shared, phone, _] = host.three_devices("ann");
    let (_, bos) = (add_result(&shared.device, "Ann"), add_result(&shared.device, "Bo"));
    let huge = GameResult::sample("Ann", "beginner", 1);
    shared.device.app().add_result(huge.clone(), json!("x".repeat(api::MAX_ITEM_BYTES)).to_string());

    shared.device.line.set(0);
    assert!(finish(shared.sign_out_and_erase(vec![name("Bo")])).is_err());
    assert_eq!(shared.device.app().results("mines").len(), 3);
    shared.device.line.set(usize::MAX);
    finish(shared.sign_out_and_erase(vec![name("Bo")])).unwrap();
    assert_eq!(shared.device.app().results("mines"), [bos, huge]);
    assert_eq!(finish(shared.sync()), Err(Error::NotSignedIn));

    finish(phone.sync()).unwrap();
    assert_eq!((phone.device.app().results("mines").len(), finish(phone.devices()).unwrap().len()), (1, 2));
}

#[test]
fn a_code_works_once_a_replaced_key_not_at_all_and_an_export_holds_no_secret() {
    let (host, device) = (Host::new(), TestDevice::native());
    let (account, old_key) = host.sign_in(&device, Proof::New { name: name("Ann"), player: ann() }).unwrap();
    let refusal = |proof| host.sign_in(&TestDevice::browser(), proof).err();
    assert_eq!(refusal(Proof::New { name: name("ANN"), player: ann() }), Some(Refusal::NameTaken.into()));
    let code = finish(account.pairing_code()).unwrap();
    assert_eq!([refusal(Proof::Code { code }), refusal(Proof::Code { code })], [None, Some(Refusal::WrongCode.into())]);
    let key = finish(account.replace_key()).unwrap();
    assert_eq!(refusal(Proof::Key { name: ann(), key: old_key.unwrap() }), Some(Refusal::WrongKey.into()));
    assert_eq!(refusal(Proof::Key { name: name("ann"), key: key.to_uppercase().replace('-', " ") }), None);

    add_result(&device, "Ann");
    let file = finish(account.export()).unwrap();
    assert_eq!(store::backup::read(&file[..], ALL).unwrap().len(), 1);
    assert!(![&key, &account.login.token].iter().any(|secret| String::from_utf8_lossy(&file).contains(*secret)));

    finish(account.delete()).unwrap();
    assert_eq!(device.data().0.len(), 1);
    let (successor, _) = host.sign_in(&TestDevice::browser(), Proof::New { name: ann(), player: ann() }).unwrap();
    assert_eq!(finish(successor.sync()), Ok(Synced::default()));
}

/// A member whose daily game of memory has taken `misses` turns more than it had to, if they have played it.
fn member(misses: Option<usize>) -> Groups<TestDevice> {
    use crate::play::{Session, SessionKind};
    let (device, day, game) = (TestDevice::browser(), Day::today(), &crate::games::memory::GAME);
    let mut played = Vec::new();
    if let Some(misses) = misses {
        let deal = (game.daily_check.as_ref().unwrap().deals)(day).remove(0);
        let cards = deal["cards"].as_array().unwrap().clone();
        let mut order: Vec<_> = (0..cards.len()).collect();
        order.sort_by_key(|&card| cards[card].to_string());
        let setup = serde_json::from_value(deal).unwrap();
        let mut session = Session::<crate::games::memory::Online>::on(SessionKind::Daily(day), setup, ann());
        for card in [order[2], order[4]].repeat(misses).into_iter().chain(order) {
            session.act(serde_json::from_value(json!({ "turn": card })).unwrap()).unwrap();
        }
        device.app().add_result(session.result().unwrap(), session.record());
        played.push(Played { day, game: game.id, id: session.id().into() });
    }
    Groups { device, player: ann(), played }
}

#[test]
fn a_groups_table_hides_a_deal_until_it_is_played_and_its_maker_decides_who_is_in() {
    let host = Host::new();
    let [maker, bo, cy] = [Some(1), Some(0), None].map(member);
    let table =
        finish(maker.make_or_join(host.site.clone(), Purpose::New { title: name("Home"), name: ann() })).unwrap();
    let (id, code) = (table.group, table.code.unwrap());
    let join = |who: &Groups<_>, called, code| {
        finish(who.make_or_join(host.site.clone(), Purpose::Join { code, name: name(called) }))
    };
    let rows = |table: Table| -> Vec<_> {
        table
            .rows
            .iter()
            .map(|row| (row.name.to_string(), row.points, row.today.get("memory").map(Option::is_some)))
            .collect()
    };
    assert_eq!(join(&bo, "ANN", code).err(), Some(Refusal::NameTaken.into()));
    assert_eq!(rows(join(&bo, "Bo", code).unwrap()), [("Bo".into(), 2, Some(true)), ("Ann".into(), 1, Some(true))]);
    let hidden = [("Ann".into(), 0, Some(false)), ("Bo".into(), 0, Some(false)), ("Cy".into(), 0, None)];
    assert_eq!(rows(join(&cy, "Cy", code).unwrap()), hidden);

    let record = bo.device.app().record(&bo.played[0].id).unwrap();
    let mut other_deal: serde_json::Value = serde_json::from_str(&record).unwrap();
    let mut unfinished = other_deal.clone();
    other_deal["setup"]["cards"].as_array_mut().unwrap().reverse();
    unfinished["actions"].as_array_mut().unwrap().pop();
    for (game, day, record) in [
        ("memory", Day::today(), other_deal.to_string()),
        ("memory", Day::today(), unfinished.to_string()),
        ("memory", Day::today().previous(), record.clone()),
        ("mines", Day::today(), record.clone()),
        ("chess", Day::today(), record),
    ] {
        let entered = finish(cy.execute(&id, Command::Enter { game: game.into(), day, record }));
        assert_eq!(entered.err(), Some(Refusal::BadRecord.into()), "{game}");
    }

    for command in [Command::Remove { name: ann() }, Command::ChangeCode] {
        assert_eq!(finish(bo.execute(&id, command)).err(), Some(Refusal::NotMaker.into()));
    }
    finish(maker.execute(&id, Command::Remove { name: name("Cy") })).unwrap();
    let new_code = finish(maker.execute(&id, Command::ChangeCode)).unwrap().code.unwrap();
    assert_eq!(finish(cy.refresh(&id)).err(), Some(Refusal::NotMember.into()));
    assert_eq!(join(&cy, "Cy", code).err(), Some(Refusal::WrongCode.into()));
    assert_eq!(join(&maker, "Ann", new_code).unwrap().code, Some(new_code));
    assert_eq!(join(&bo, "Bo again", new_code).unwrap().rows.len(), 2);
}
