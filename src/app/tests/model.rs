//! A monkey with a model. Two windows share a store through renames, reloads, kills, wrong clocks and spells of full
//! storage. After each step, the store must hold every game, result, player and setting that nobody has agreed to lose,
//! and each game must be its own player's.

use super::*;
use crate::{
    app::{dialog::Dialog, settings::ActiveSettings},
    games::{chess, hangman, memory, mines, rps},
    link::SharePayload,
    play::{Day, FIXED_TIME, Game, Name, PlayerId, Rules, SEED, Saved, SessionKind, Slot},
    settings::Settings,
    store::{Store, browser::Browser, folder::Folder, notes, tests::Tab},
};
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng, seq::IndexedRandom};
use std::collections::BTreeMap;

const SETTINGS: &str = "(reduced_motion: true, language: \"en\", memory: (pairs: 3), rps: (points_to_win: 2),
    mines: (no_guess: false), chess: (computer: false, clock: (minutes: 1, increment: 0)))";
/// Each run starts with an empty store, so that reading all of it after each step stays quick.
const STEPS_PER_RUN: usize = 500;

/// Noon on 4 January 2027.
const START: i64 = 1_799_064_000_000;
const DAY: i64 = 86_400_000;

type RulesOf<V> = <V as View>::Rules;

/// A game as a window has shown it.
#[derive(Clone)]
struct Seen {
    saved: Saved,
    is_over: bool,
    /// The day of a daily game that was won.
    daily_win: Option<Day>,
}

fn open_game<R: Rules>(player: &Player) -> Option<(&'static Game, Seen)> {
    let session = &player.app.world().get_resource::<ActiveGame<R>>()?.session;
    let result = session.result();
    let won = result.as_ref().filter(|result| result.score.outcomes[0] == crate::play::Outcome::Won);
    let seen = Seen { saved: session.saved(), is_over: result.is_some(), daily_win: won.and_then(Day::of_result) };
    (session.is_unfinished() || seen.is_over).then_some((R::GAME, seen))
}

fn shown(player: &Player) -> Option<(&'static Game, Seen)> {
    open_game::<RulesOf<mines::view::MinesView>>(player)
        .or_else(|| open_game::<RulesOf<chess::view::ChessView>>(player))
        .or_else(|| open_game::<RulesOf<hangman::view::HangmanView>>(player))
        .or_else(|| open_game::<RulesOf<memory::view::MemoryView>>(player))
        .or_else(|| open_game::<RulesOf<rps::view::RpsView>>(player))
}

struct Run {
    random: ChaCha8Rng,
    folder: Rc<tempfile::TempDir>,
    /// `None` for a run on SQLite.
    storage: Option<Tab>,
    windows: Vec<Player>,
    /// The model: every game that must be in the store, by id, and the settings that were last chosen.
    games: BTreeMap<String, (&'static Game, Seen)>,
    restarted: Vec<(PlayerId, String)>,
    /// The games of chess whose endings have been taken back.
    undone: Vec<String>,
    muted: bool,
    /// Each player's name, and for one who has been merged, the player that they are now.
    players: BTreeMap<PlayerId, Name>,
    merged: BTreeMap<PlayerId, PlayerId>,
}

impl Run {
    fn new(seed: u64) -> Self {
        SEED.set(Some(seed));
        FIXED_TIME.set(Some(START));
        let mut run = Self {
            random: ChaCha8Rng::seed_from_u64(seed),
            folder: Rc::new(tempfile::tempdir().unwrap()),
            storage: seed.is_multiple_of(2).then(Tab::unlimited),
            windows: Vec::new(),
            games: BTreeMap::new(),
            restarted: Vec::new(),
            undone: Vec::new(),
            muted: false,
            players: BTreeMap::new(),
            merged: BTreeMap::new(),
        };
        run.store().write_settings(SETTINGS).unwrap();
        run.windows = vec![run.window(Navigate::Home), run.window(Navigate::Home)];
        run.players.insert(run.windows[0].person().id, Name::default());
        run
    }

    fn store(&self) -> Box<dyn Store> {
        match &self.storage {
            Some(storage) => Box::new(Browser(storage.clone())),
            None => Box::new(Folder::new(self.folder.path().into())),
        }
    }

    fn window(&self, start: Navigate) -> Player {
        let store = match &self.storage {
            Some(storage) => CachedStore::in_browser(games::ALL, storage.clone()),
            None => CachedStore::in_folder(games::ALL, self.folder.path().into(), || {}),
        };
        Player::open_store(self.folder.clone(), store, None, start, DESKTOP)
    }

    /// Notes the game that a window shows, which must have all that any window has shown of it.
    fn observe(&mut self, window: usize) {
        let Some((game, seen)) = shown(&self.windows[window]) else { return };
        match self.games.get(&seen.saved.id) {
            Some((_, known)) => assert!(seen.saved.continues(&known.saved.record), "a window shows an old game"),
            // Looking at a game that has been dropped does not bring it back.
            None if self.windows[window].store().find_save(&seen.saved.id).is_none() && !seen.is_over => return,
            None if self.undone.contains(&seen.saved.id) => return,
            None => {}
        }
        self.games.insert(seen.saved.id.clone(), (game, seen));
    }

    fn go(&mut self, window: usize, to: Navigate) {
        self.windows[window].app.world_mut().write_message(to);
        self.windows[window].settle();
    }

    fn press_if_there(&mut self, window: usize, name: &str) -> bool {
        let player = &mut self.windows[window];
        let is_there = player.screen().iter().any(|seen| seen.name == name && seen.kind == Kind::Control);
        if is_there {
            player.press(name);
        }
        is_there
    }

    /// Makes a move, or tries to, in whatever game is open.
    fn play(&mut self, window: usize) {
        let player = &mut self.windows[window];
        if let Some(active) = player.app.world().get_resource::<ActiveGame<RulesOf<chess::view::ChessView>>>() {
            let moves = shakmaty::Position::legal_moves(active.game().line().position());
            match moves.choose(&mut self.random) {
                Some(played) if self.random.random_ratio(4, 5) => {
                    player.drag(&played.from().unwrap().to_string(), &played.to().to_string(), MouseButton::Left)
                }
                _ => {
                    let id = player.game_id();
                    player.keys("Ctrl+z");
                    if let Some(undone) = id.filter(|id| player.game_id().as_ref() != Some(id)) {
                        self.games.remove(&undone);
                        self.undone.push(undone);
                    }
                }
            }
            return;
        }
        let is_move = |seen: &&Element| match seen.kind {
            Kind::Cell => ["Covered", "down"].contains(&seen.value.as_str()),
            Kind::Control => seen.name.len() == 1 || ["Rock", "Paper", "Resume"].contains(&seen.name.as_str()),
            _ => false,
        };
        let moves: Vec<_> = player.screen().iter().filter(is_move).map(|seen| seen.name.clone()).collect();
        if let Some(name) = moves.choose(&mut self.random) {
            player.double_tap(name, 2);
        }
    }

    /// Starts a game with Play, and agrees to drop the game that the question names, or does not.
    fn play_anew(&mut self, window: usize, game: &'static Game) {
        if !(self.random.random() && self.press_if_there(window, "Options")) {
            self.go(window, Navigate::Menu(game));
        }
        self.press_if_there(window, "Play");
        let Dialog::Replace(_, id) = self.windows[window].app.world().resource::<State<Dialog>>().get().clone() else {
            return;
        };
        if self.random.random() {
            self.windows[window].press("New game");
            self.games.remove(&id);
        } else {
            self.windows[window].press("Cancel");
        }
    }

    /// A restart keeps the game. The three that were restarted last must be there.
    fn restart_board(&mut self, window: usize) {
        let Some((game, seen)) = shown(&self.windows[window]).filter(|(game, _)| **game == mines::GAME) else { return };
        self.windows[window].keys("F2");
        if self.windows[window].sees("Bring it back") && !seen.is_over && seen.saved.kind().is_none() {
            self.restarted.retain(|(_, id)| *id != seen.saved.id);
            let owner = self.owner(&seen.saved.owner.id);
            self.restarted.push((owner.clone(), seen.saved.id));
            let kept = self.windows[window].store().saves(game, Slot::Restarted, &seen.saved.owner).len();
            let own: Vec<_> = self.restarted.iter().filter(|(other, _)| self.owner(other) == owner).collect();
            // Players who have been merged had a list each, in no common order.
            let old = own.len().saturating_sub(if self.merged.values().any(|kept| *kept == owner) { 1 } else { 3 });
            for (_, id) in &own[..old] {
                let is_gone = self.store().find_save(id).unwrap().is_none();
                if is_gone && kept == 3 && self.games.get(id).is_some_and(|(_, seen)| !seen.is_over) {
                    self.games.remove(id);
                }
            }
        }
    }

    /// Plays on in one window while storage is full, and then makes room.
    fn fill_storage(&mut self, window: usize) {
        let Some(storage) = self.storage.clone() else { return };
        storage.set_full(true);
        for _ in 0..self.random.random_range(1..6) {
            self.play(window);
            self.observe(window);
        }
        storage.set_full(false);
        self.go(window, Navigate::Home);
        while self.press_if_there(window, "Dismiss") {}
    }

    /// The player who now has this id.
    fn owner(&self, id: &PlayerId) -> PlayerId {
        self.merged.get(id).map_or(id.clone(), |kept| self.owner(kept))
    }

    /// In Players, names or renames the current player, adds one or switches. There are few names, so they often meet.
    fn change_players(&mut self, window: usize) {
        self.go(window, Navigate::HomeWith(Dialog::Players));
        let name = Name::new(["Ann", "Bo", "Cy"].choose(&mut self.random).unwrap()).unwrap();
        let (before, action) = (self.windows[window].person(), self.random.random_range(0..4));
        let player = &mut self.windows[window];
        if action < 2 {
            let players = player.store().players().clone();
            let chosen = players.all().choose(&mut self.random).unwrap().person();
            player.press(&players.label(&chosen));
            return assert_eq!(player.person(), chosen);
        } else if action == 2 && self.players.len() < 4 {
            player.press("Add another player");
        }
        let is_adding = player.sees("Back");
        player.fill("Name", name.as_str());
        player.keys("Enter");
        if self.random.random() && self.press_if_there(window, "That is me") {
            self.players.remove(&before.id);
            self.merged.insert(before.id, self.windows[window].person().id);
        } else {
            self.press_if_there(window, &format!("This is another {name}"));
            assert_eq!(self.windows[window].person() != before, is_adding);
        }
        self.players.insert(self.windows[window].person().id, name);
    }

    fn step(&mut self) {
        let (window, game) = (self.random.random_range(0..2), *games::ALL.choose(&mut self.random).unwrap());
        // Time passes, and closes any toast.
        shift_clock(1000);
        self.windows[window].wait(if self.random.random_ratio(1, 4) { 10_000 } else { 20 });
        self.observe(window);
        match self.random.random_range(0..40) {
            0..=2 => self.play_anew(window, game),
            3 | 4 => self.go(window, Navigate::Continue(game)),
            5 | 6 if game.daily => self.go(window, Navigate::Daily(game)),
            7 => {
                let deal = open_game_deal(&self.windows[window]);
                if let Some((game, deal)) = deal {
                    self.go(window, Navigate::Shared(game, SharePayload::of(deal)));
                }
            }
            8..=10 => {
                let person = self.windows[window].person();
                if let Some((game, seen)) =
                    shown(&self.windows[1 - window]).filter(|(_, seen)| seen.saved.owner == person)
                {
                    self.go(window, Navigate::Resume(game, seen.saved.id));
                }
            }
            11 => self.restart_board(window),
            12 => drop(self.press_if_there(window, "Bring it back") || self.press_if_there(window, "Play again")),
            // A reload, or a kill and a new start. Neither has a chance to save.
            13 => {
                let start = match shown(&self.windows[window]) {
                    Some((game, seen)) if self.random.random() => Navigate::Resume(game, seen.saved.id),
                    _ => Navigate::Home,
                };
                self.windows[window] = self.window(start);
            }
            14 => shift_clock(*[DAY, DAY, -DAY, -DAY / 24].choose(&mut self.random).unwrap()),
            15 => self.fill_storage(window),
            16 => {
                let is_muted = self.windows[window].app.world().resource::<ActiveSettings>().muted;
                self.windows[window].press(&tr!(if is_muted { "unmute" } else { "mute" }));
                self.muted = !is_muted;
            }
            17 | 18 => self.change_players(window),
            _ => self.play(window),
        }
        self.observe(window);
        self.check();
    }

    fn check(&mut self) {
        let (mut store, mut results) = (self.store(), BTreeMap::new());
        let players = notes::read_players(&mut *store).unwrap();
        let names: BTreeMap<_, _> = players.listed().map(|player| (player.id.clone(), player.name.clone())).collect();
        assert_eq!(names, self.players, "a player or a name is lost");
        let mut add = |result: GameResult| drop(results.insert(result.id.clone(), players.identify_result(result)));
        store.each_result(&games::ALL.ids(), &mut add).unwrap();
        let day_of =
            |result: &GameResult| Some((result.game.clone(), Day::of_result(result)?, result.players[0].id.clone()));
        let days: Vec<_> = results.values().filter_map(day_of).collect();
        // A restart counts as a loss, until the game is finished after all.
        let is_finished = |id: &str| self.games.get(id).is_some_and(|(_, seen)| seen.is_over);
        results.retain(|_, result| result.restarted_game().is_none_or(is_finished));
        for (id, (game, seen)) in &self.games {
            let owner = self.owner(&seen.saved.owner.id);
            let is_day_done = matches!(seen.saved.kind(), Some(SessionKind::Daily(day)) if days.contains(&(game.id.into(), day, owner.clone())));
            if seen.is_over && is_day_done && !results.contains_key(id) {
                // The player had two attempts from before they were merged, and the other was the first to end.
            } else if seen.is_over {
                let result = results.remove(id).unwrap_or_else(|| panic!("a result of {game:?} is lost"));
                assert!(seen.daily_win.is_none_or(|day| Day::of_result(&result) == Some(day)), "a streak is broken");
                assert!(result.players.iter().any(|person| person.id == owner), "a result of {game:?} has moved");
            } else {
                let saved = store.find_save(id).unwrap().unwrap_or_else(|| panic!("a game of {game:?} is lost"));
                assert!(saved.continues(&seen.saved.record), "a move of {game:?} is lost");
                assert!(
                    Slot::OF_PLAYER.map(|slot| slot.key(game)).contains(&saved.slot),
                    "a game of {game:?} is hidden"
                );
                assert_eq!(players.identify_save(saved).owner.id, owner, "a game of {game:?} has moved");
            }
        }
        assert!(results.is_empty(), "games count twice: {results:?}");
        let settings = Settings::parse(&store.read_settings().unwrap().unwrap(), games::ALL).unwrap();
        assert!(settings.reduced_motion && settings.muted == self.muted, "a setting is lost");
    }

    /// All that the store holds.
    fn dump(&self) -> String {
        let (mut store, mut results) = (self.store(), Vec::new());
        store.each_with_record(&games::ALL.result_ids(), &mut |result, record| results.push((result, record))).unwrap();
        let mut saves = store.saves().unwrap();
        saves.sort_by_key(|saved| saved.id.clone());
        format!("{results:?} {saves:?} {:?}", store.notes())
    }
}

fn shift_clock(millis: i64) {
    FIXED_TIME.set(FIXED_TIME.get().map(|time| time + millis));
}

/// The deal of the open game of hangman or Minesweeper, as a friend would get it.
fn open_game_deal(player: &Player) -> Option<(&'static Game, Vec<u8>)> {
    fn deal<V: View>(player: &Player) -> Option<(&'static Game, Vec<u8>)> {
        Some((V::Rules::GAME, player.app.world().get_resource::<ActiveGame<V::Rules>>()?.game().pack()?))
    }
    deal::<hangman::view::HangmanView>(player).or_else(|| deal::<mines::view::MinesView>(player))
}

/// `MONKEY_STEPS` makes it longer, and `MONKEY_SEED` is the first run's seed.
#[test]
fn nothing_is_lost_or_counted_twice() {
    let steps = std::env::var("MONKEY_STEPS").map_or(2 * STEPS_PER_RUN, |steps| steps.parse().unwrap());
    let first = std::env::var("MONKEY_SEED").map_or(0, |seed| seed.parse().unwrap());
    let mut finished = 0;
    for seed in (first..).take(steps.div_ceil(STEPS_PER_RUN)) {
        println!("seed {seed}");
        let mut run = Run::new(seed);
        for _ in 0..STEPS_PER_RUN {
            run.step();
        }
        finished += run.games.values().filter(|(_, seen)| seen.is_over).count();
    }
    assert!(finished > 0, "the monkey has finished no game");
}

#[test]
fn a_seed_repeats_a_run_exactly() {
    let dump = |seed| {
        let mut run = Run::new(seed);
        (0..120).for_each(|_| run.step());
        run.dump()
    };
    let dumps = [1, 1, 2, 2].map(dump);
    assert!(dumps[0] == dumps[1] && dumps[1] != dumps[2] && dumps[2] == dumps[3], "{dumps:#?}");
}
