//! Devices of both kinds, and a real server between them.

mod model;
mod syncing;
mod trust;

use super::{
    blocking::{self, finish},
    group::{Groups, Played, Standings},
    *,
};
use crate::{
    api::{
        account::{Proof, SignIn},
        group::{Command, Purpose},
    },
    games::{ALL, mines::GAME},
    link::Site,
    play::{Day, FIXED_TIME, Friend, Friends, GameResult, Games, Person, Saved, Selection, Slot, fresh_id},
    server::{Config, ServerThread},
    server_options::ServerOptions,
    store::{CachedStore, Store, browser::Browser, folder::Folder, tests::Tab},
};
use serde_json::json;
use std::{
    cell::{Cell, RefCell},
    collections::BTreeSet,
    rc::Rc,
};

const RECORD: &str = r#"{"actions":[1]}"#;

thread_local! {
    /// The time by the server's clock, as the devices are told it.
    static TRUE_TIME: Cell<i64> = const { Cell::new(1_799_064_000_000) };
}

struct Host {
    server: ServerThread,
    site: Site,
    folder: tempfile::TempDir,
}

impl Host {
    fn new() -> Self {
        Self::start("127.0.0.1:0", tempfile::tempdir().unwrap())
    }

    /// Stops the server, and returns its address and its folder.
    fn stop(self) -> (String, tempfile::TempDir) {
        (self.server.address.to_string(), self.folder)
    }

    fn start(address: &str, folder: tempfile::TempDir) -> Self {
        let plenty = 1_000_000.try_into().unwrap();
        let options = ServerOptions {
            address_requests: plenty,
            address_rooms: plenty,
            address_megabytes: plenty,
            ..Default::default()
        };
        let config = Config { games: ALL, database: folder.path().join("server.db"), web: None, options };
        let server = ServerThread::start(&[address], config).unwrap();
        Self { site: Site::new(&format!("http://{}", server.address)), server, folder }
    }

    fn sign_in(
        &self,
        device: &TestDevice,
        proof: Proof,
        is_current: bool,
    ) -> Result<(Account<TestDevice>, Option<String>)> {
        let (request, whose) = (SignIn { device: name("Test"), proof }, Whose { current: device.ann().id, is_current });
        finish(Account::sign_in(device.clone(), self.site.clone(), request, whose))
    }

    /// An account of Ann's, with its key.
    fn new_account(&self, device: &TestDevice, user: &str) -> (Account<TestDevice>, String) {
        let (account, key) =
            self.sign_in(device, Proof::New { name: name(user), player: ann(), attempt: None }, true).unwrap();
        (account, key.unwrap())
    }

    fn log_in(&self, device: &TestDevice, user: &str, key: &str, is_current: bool) -> Account<TestDevice> {
        self.sign_in(device, Proof::Key { name: name(user), key: key.into() }, is_current).unwrap().0
    }

    /// A new account, on a native device, a browser and another native one.
    fn three_devices(&self, user: &str) -> [Account<TestDevice>; 3] {
        let (first, key) = self.new_account(&TestDevice::native(), user);
        let code = finish(first.pairing_code()).unwrap();
        let third = self.sign_in(&TestDevice::native(), Proof::Code { code }, false).unwrap().0;
        [first, self.log_in(&TestDevice::browser(), user, &key, false), third]
    }
}

/// Ann's results with their records, her unfinished games, and her friends.
type Data = (Vec<(GameResult, Option<String>)>, Vec<Saved>, serde_json::Value);

/// Its first player is Ann, or becomes her by signing in.
#[derive(Clone)]
struct TestDevice {
    open: Rc<dyn Fn() -> Box<dyn Store>>,
    open_app: Rc<dyn Fn() -> CachedStore>,
    /// The line breaks after this many requests and replies.
    line: Rc<Cell<usize>>,
    /// All that it has tried to send.
    sent: Rc<RefCell<String>>,
    /// How far its clock is ahead.
    clock_error: Rc<Cell<i64>>,
}

impl TestDevice {
    fn new(open: impl Fn() -> Box<dyn Store> + 'static, open_app: impl Fn() -> CachedStore + 'static) -> Self {
        Self {
            open: Rc::new(open),
            open_app: Rc::new(open_app),
            line: Rc::new(usize::MAX.into()),
            sent: Rc::default(),
            clock_error: Rc::default(),
        }
    }

    fn native() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().to_owned();
        Self::new(
            move || Box::new(Folder::new(folder.path().into())),
            move || CachedStore::in_folder(ALL, path.clone(), || {}),
        )
    }

    fn browser() -> Self {
        Self::in_tab(Tab::default())
    }

    fn in_tab(tab: Tab) -> Self {
        let other = tab.clone();
        Self::new(move || Box::new(Browser(tab.clone())), move || CachedStore::in_browser(ALL, other.clone()))
    }

    /// The store as the app uses it.
    fn app(&self) -> CachedStore {
        let mut app = (self.open_app)();
        app.finish();
        app
    }

    fn ann(&self) -> Person {
        (self.open_app)().settings().player
    }

    /// Lets a second pass, and returns what the device's clock then says.
    fn tick(&self) -> i64 {
        TRUE_TIME.set(TRUE_TIME.get() + 1000);
        TRUE_TIME.get() + self.clock_error.get()
    }

    fn saved(&self, id: &str, actions: &[u32]) -> Saved {
        let (slot, record) = (Slot::Unfinished.key(&GAME), json!({ "actions": actions }).to_string());
        Saved { id: id.into(), slot, owner: self.ann(), players: Vec::new(), updated: self.tick(), record }
    }

    /// A win of Ann's, whose playing time is the true time of its end.
    fn result(&self, id: &str) -> GameResult {
        let (finished, sample) = (self.tick(), GameResult::sample("A", "beginner", TRUE_TIME.get().unsigned_abs()));
        GameResult { id: id.into(), finished, players: vec![self.ann()], ..sample }
    }

    fn add_result(&self) -> GameResult {
        let result = self.result(&fresh_id());
        self.app().add_result(result.clone(), RECORD.into());
        result
    }

    fn add_namesake_with_result(&self) -> GameResult {
        let (mut app, result) = (self.app(), self.result(&fresh_id()));
        let namesake = app.players().newcomer(&self.ann().name);
        let result = GameResult { players: vec![namesake.person()], ..result };
        app.edit_players(move |players| players.admit(namesake.clone()));
        app.add_result(result.clone(), RECORD.into());
        result
    }

    fn rename(&self, called: &str) {
        let (id, called) = (self.ann().id, name(called));
        self.app().edit_players(move |players| players.change(&id, |player| player.rename(&called)));
    }

    fn pass(&self) -> Option<()> {
        self.line.set(self.line.get().checked_sub(1)?);
        Some(())
    }

    fn data(&self) -> Data {
        let (ann, mut app) = (self.ann(), self.app());
        let mut results = app.results("mines");
        results.retain(|result| result.players.contains(&ann));
        results.sort_by_key(|result| result.id.clone());
        let mut saves: Vec<_> = app.saves(&GAME, Slot::Unfinished, &ann).into_iter().cloned().collect();
        saves.sort_by_key(|saved| saved.id.clone());
        let friends = json!(friends(&app, &ann));
        let with_record =
            |result: GameResult| (result.clone(), app.finished_game(&result.id).map(|(_, record)| record));
        (results.into_iter().map(with_record).collect(), saves, friends)
    }

    /// The data, less what is particular to the device.
    fn comparable(&self) -> Data {
        let (mut results, mut saves, friends) = self.data();
        results.iter_mut().for_each(|(result, _)| (result.players, result.server_time) = Default::default());
        saves.iter_mut().for_each(|saved| saved.owner = Person::default());
        (results, saves, friends)
    }
}

impl Device for TestDevice {
    fn games(&self) -> Games {
        ALL
    }

    async fn post(&self, post: Post) -> Response {
        self.pass()?;
        self.sent.borrow_mut().extend([post.token.as_deref().unwrap_or_default(), &post.json]);
        let (status, body) = blocking::post(post, blocking::CALL_TIMEOUT)?;
        let mut reply: serde_json::Value = serde_json::from_str(&body).unwrap();
        reply.get_mut("now").into_iter().for_each(|now| *now = TRUE_TIME.get().into());
        self.pass().map(|()| (status, reply.to_string()))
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

fn friends(app: &CachedStore, ann: &Person) -> Friends {
    Friends::parse(app.note(&PlayerNote::Friends.key(&ann.id)))
}

fn sync(account: &Account<TestDevice>) -> Result<Synced> {
    FIXED_TIME.set(Some(account.device.tick()));
    finish(account.sync())
}

fn sync_all(accounts: &[Account<TestDevice>]) {
    for account in accounts.iter().cycle().take(3 * accounts.len()) {
        account.device.line.set(usize::MAX);
        sync(account).unwrap();
    }
}

#[test]
fn a_code_works_once_a_replaced_key_not_at_all_and_an_export_holds_no_secret() {
    let (host, device) = (Host::new(), TestDevice::native());
    let (account, old_key) = host.new_account(&device, "Ann");
    let refusal = |proof| host.sign_in(&TestDevice::browser(), proof, false).err();
    assert_eq!(
        refusal(Proof::New { name: name("ANN"), player: ann(), attempt: None }),
        Some(Refusal::NameTaken.into())
    );
    let code = finish(account.pairing_code()).unwrap();
    assert_eq!([refusal(Proof::Code { code }), refusal(Proof::Code { code })], [None, Some(Refusal::WrongCode.into())]);
    let key = finish(account.replace_key()).unwrap();
    assert_eq!(refusal(Proof::Key { name: ann(), key: old_key }), Some(Refusal::WrongKey.into()));
    assert_eq!(refusal(Proof::Key { name: name("ann"), key: key.to_uppercase().replace('-', " ") }), None);

    device.add_result();
    let file = finish(account.export()).unwrap();
    assert_eq!(store::backup::read(&file[..], ALL).unwrap().len(), 1);
    assert!(![&key, &account.login.token].iter().any(|secret| String::from_utf8_lossy(&file).contains(*secret)));

    assert_eq!(finish(account.delete(key)), Err(Refusal::KeyTooNew.into()));

    let (device, host) = (TestDevice::native(), Host::new());
    let (account, key) = host.new_account(&device, "Ann");
    device.add_result();
    assert_eq!(finish(account.delete(String::new())), Err(Refusal::WrongKey.into()));
    finish(account.delete(key)).unwrap();
    assert_eq!(device.data().0.len(), 1);
    let (successor, _) = host.new_account(&TestDevice::browser(), "Ann");
    assert_eq!(finish(successor.sync()), Ok(Synced { sent: 1, ..Synced::default() }));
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
        let mut session = Session::<crate::games::memory::Online>::on(SessionKind::Daily(day), setup, device.ann());
        for card in [order[2], order[4]].repeat(misses).into_iter().chain(order) {
            session.act(serde_json::from_value(json!({ "turn": card })).unwrap()).unwrap();
        }
        device.app().add_result(session.result().unwrap(), session.record());
        played.push(Played { day, game: game.id, id: session.id().into() });
    }
    let player = device.app().player(&device.ann());
    Groups { device, player, played }
}

#[test]
fn a_groups_table_hides_a_deal_until_it_is_played_and_its_maker_decides_who_is_in() {
    let host = Host::new();
    let [maker, bo, cy] = [Some(1), Some(0), None].map(member);
    let table =
        finish(maker.make_or_join(host.site.clone(), Purpose::New { title: name("Home"), name: ann() })).unwrap().table;
    let (id, code) = (table.group, table.code.unwrap());
    let join = |who: &Groups<_>, called, code| {
        finish(who.make_or_join(host.site.clone(), Purpose::Join { code, name: name(called) }))
    };
    let rows = |Standings { table, .. }| -> Vec<_> {
        table
            .rows
            .iter()
            .map(|row| (row.name.to_string(), row.points, row.today.get("memory").map(Option::is_some)))
            .collect()
    };
    for lookalike in ["ANN", "A\u{200b}nn", "Ann\u{fe0f}", "Ann \u{3164}", "\u{ff21}nn", "An\u{ad}n"] {
        assert_eq!(join(&bo, lookalike, code).err(), Some(Refusal::NameTaken.into()), "{lookalike}");
    }
    assert_eq!(rows(join(&bo, "Bo", code).unwrap()), [("Bo".into(), 2, Some(true)), ("Ann".into(), 1, Some(true))]);
    let hidden = [("Ann".into(), 0, Some(false)), ("Bo".into(), 0, Some(false)), ("Cy".into(), 0, None)];
    assert_eq!(rows(join(&cy, "Cy", code).unwrap()), hidden);

    let record = bo.device.app().finished_game(&bo.played[0].id).unwrap().1;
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
    assert_eq!(join(&maker, "Ann", new_code).unwrap().table.code, Some(new_code));
    assert_eq!(join(&bo, "Bo again", new_code).unwrap().table.rows.len(), 2);
}

#[test]
fn a_game_that_a_groups_server_deals_differently_is_named_as_left_out() {
    let (host, mut maker) = (Host::new(), member(Some(0)));
    maker.played[0].day = Day::today().previous();
    let purpose = Purpose::New { title: name("Home"), name: ann() };
    assert_eq!(
        finish(maker.make_or_join(host.site.clone(), purpose)).unwrap().refused,
        [(Day::today().previous(), "memory")]
    );
}
