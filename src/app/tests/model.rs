//! A monkey with a model. Two windows share a store through reloads, kills, midnights and spells of full storage. After
//! each step, the store must hold every game, result and setting that the player has not agreed to lose.

use super::*;
use crate::{
    app::{dialog::Dialog, settings::ActiveSettings},
    games::{chess, hangman, memory, mines, rps},
    link::SharePayload,
    play::{Day, Game, Name, Rules, SKIPPED_MILLIS, Saved, SessionKind, Slot},
    settings::Settings,
    store::{
        self, Store, StoreError,
        browser::{Browser, KeyValueStore},
    },
};
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng, seq::IndexedRandom};
use std::{
    cell::{Cell, RefCell},
    collections::BTreeMap,
};

const SETTINGS: &str = "(reduced_motion: true, language: \"en\", memory: (pairs: 3), rps: (points_to_win: 2),
    mines: (no_guess: false), chess: (computer: false, clock: (minutes: 1, increment: 0)))";
/// Each run starts with an empty store, so that reading all of it after each step stays quick.
const STEPS_PER_RUN: usize = 500;

type RulesOf<V> = <V as View>::Rules;

/// A localStorage that can be made full.
#[derive(Clone, Default)]
struct Storage {
    items: Rc<RefCell<BTreeMap<String, String>>>,
    is_full: Rc<Cell<bool>>,
}

impl KeyValueStore for Storage {
    fn get(&self, key: &str) -> store::Result<Option<String>> {
        Ok(self.items.borrow().get(key).cloned())
    }
    fn set(&mut self, key: &str, value: &str) -> store::Result<()> {
        if self.is_full.get() {
            return Err(StoreError::Full);
        }
        self.items.borrow_mut().insert(key.into(), value.into());
        Ok(())
    }
    fn remove(&mut self, key: &str) -> store::Result<()> {
        self.items.borrow_mut().remove(key);
        Ok(())
    }
    fn starting_with(&self, prefix: &str) -> store::Result<Vec<String>> {
        Ok(self.items.borrow().keys().filter(|key| key.starts_with(prefix)).cloned().collect())
    }
}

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
    storage: Option<Storage>,
    windows: Vec<Player>,
    /// The model: every game that must be in the store, by id, and the settings that were last chosen.
    games: BTreeMap<String, (&'static Game, Seen)>,
    restarted: Vec<(&'static Game, String)>,
    muted: bool,
    players: Vec<Name>,
}

impl Run {
    fn new(seed: u64) -> Self {
        let mut run = Self {
            random: ChaCha8Rng::seed_from_u64(seed),
            folder: Rc::new(tempfile::tempdir().unwrap()),
            storage: seed.is_multiple_of(2).then(Storage::default),
            windows: Vec::new(),
            games: BTreeMap::new(),
            restarted: Vec::new(),
            muted: false,
            players: Vec::new(),
        };
        run.store().write_settings(SETTINGS).unwrap();
        run.windows = vec![run.window(Navigate::Home), run.window(Navigate::Home)];
        run
    }

    fn store(&self) -> Box<dyn Store> {
        match &self.storage {
            Some(storage) => Box::new(Browser(storage.clone())),
            None => Box::new(Folder::new(self.folder.path().into())),
        }
    }

    fn window(&self, start: Navigate) -> Player {
        Player::open_store(self.folder.clone(), CachedStore::new(games::ALL, self.store()), start, DESKTOP)
    }

    /// Notes the game that a window shows, which must have all that any window has shown of it.
    fn observe(&mut self, window: usize) {
        let Some((game, seen)) = shown(&self.windows[window]) else { return };
        match self.games.get(&seen.saved.id) {
            Some((_, known)) => assert!(seen.saved.continues(&known.saved.record), "a window shows an old game"),
            // Looking at a game that has been dropped does not bring it back.
            None if self.store().find_save(&seen.saved.id).unwrap().is_none() && !seen.is_over => {
                let is_unsaved = self.windows[window].app.world().non_send::<CachedStore>().is_writing(&seen.saved.id);
                if !is_unsaved {
                    return;
                }
            }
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
                _ => player.keys("Ctrl+z"),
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
            self.restarted.push((game, seen.saved.id));
            let kept = self.store().saves(&Slot::Restarted.key(game), &Name::default()).unwrap();
            let old = self.restarted.len().saturating_sub(3);
            for (_, id) in &self.restarted[..old] {
                let is_gone = self.store().find_save(id).unwrap().is_none();
                if is_gone && kept.len() == 3 && self.games.get(id).is_some_and(|(_, seen)| !seen.is_over) {
                    self.games.remove(id);
                }
            }
        }
    }

    /// Plays on in one window while storage is full, and then makes room.
    fn fill_storage(&mut self, window: usize) {
        let Some(storage) = self.storage.clone() else { return };
        storage.is_full.set(true);
        for _ in 0..self.random.random_range(1..6) {
            self.play(window);
            self.observe(window);
        }
        storage.is_full.set(false);
        self.go(window, Navigate::Home);
        while self.press_if_there(window, "Dismiss") {}
    }

    fn step(&mut self) {
        let (window, game) = (self.random.random_range(0..2), *games::ALL.choose(&mut self.random).unwrap());
        // Time passes, and closes any toast. A page also hears of what the other tab has stored.
        self.windows[window].app.world_mut().non_send_mut::<CachedStore>().refresh();
        self.windows[window].wait(if self.random.random_ratio(1, 4) { 10_000 } else { 20 });
        self.observe(window);
        match self.random.random_range(0..40) {
            0..=2 => self.play_anew(window, game),
            3 | 4 => self.go(window, Navigate::Continue(game)),
            5 | 6 if game.daily => self.go(window, Navigate::Daily(game)),
            7 => {
                let deal = open_game_deal(&self.windows[window]);
                if let Some((game, deal)) = deal {
                    self.go(window, Navigate::Shared(game, SharePayload { deal, challenge: None }));
                }
            }
            8..=10 => {
                if let Some((game, seen)) = shown(&self.windows[1 - window]) {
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
            14 => SKIPPED_MILLIS.set(SKIPPED_MILLIS.get() + 86_400_000),
            15 => self.fill_storage(window),
            16 => {
                let is_muted = self.windows[window].app.world().resource::<ActiveSettings>().muted;
                self.windows[window].press(&tr!(if is_muted { "unmute" } else { "mute" }));
                self.muted = !is_muted;
            }
            17 => {
                let name = Name::new(&format!("Player {}", self.players.len())).unwrap();
                self.windows[window].app.world_mut().resource_mut::<ActiveSettings>().add_player(name.clone());
                self.windows[window].settle();
                self.players.push(name);
            }
            _ => self.play(window),
        }
        self.observe(window);
        self.check();
    }

    fn check(&mut self) {
        let (mut store, mut results) = (self.store(), BTreeMap::new());
        store.each_result(&games::ALL.ids(), &mut |result| drop(results.insert(result.id.clone(), result))).unwrap();
        let days: Vec<_> =
            results.values().filter_map(|result| Some((result.game.clone(), Day::of_result(result)?))).collect();
        // A restart counts as a loss, until the game is finished after all.
        let is_finished = |id: &str| self.games.get(id).is_some_and(|(_, seen)| seen.is_over);
        results.retain(|id, _| id.strip_suffix("-restarted").is_none_or(is_finished));
        for (id, (game, seen)) in &self.games {
            let is_day_done =
                matches!(seen.saved.kind(), Some(SessionKind::Daily(day)) if days.contains(&(game.id.into(), day)));
            if seen.is_over && is_day_done && !results.contains_key(id) {
                // The other window has made the day's first attempt.
            } else if seen.is_over {
                let result = results.remove(id).unwrap_or_else(|| panic!("a result of {game:?} is lost"));
                assert!(seen.daily_win.is_none_or(|day| Day::of_result(&result) == Some(day)), "a streak is broken");
            } else {
                let saved = store.find_save(id).unwrap().unwrap_or_else(|| panic!("a game of {game:?} is lost"));
                assert!(saved.continues(&seen.saved.record), "a move of {game:?} is lost");
                let is_listed =
                    [Slot::Unfinished, Slot::Daily, Slot::Restarted].map(|slot| slot.key(game)).contains(&saved.slot);
                assert!(is_listed, "a game of {game:?} is hidden");
            }
        }
        assert!(results.is_empty(), "games count twice: {results:?}");
        let settings = Settings::parse(&store.read_settings().unwrap().unwrap(), games::ALL).unwrap();
        assert!(settings.reduced_motion && settings.muted == self.muted, "a setting is lost");
        assert!(self.players.iter().all(|name| settings.players.contains(name)), "a player is lost");
    }
}

/// The deal of the open game of hangman or Minesweeper, as a friend would get it.
fn open_game_deal(player: &Player) -> Option<(&'static Game, Vec<u8>)> {
    fn deal<V: View>(player: &Player) -> Option<(&'static Game, Vec<u8>)> {
        Some((V::Rules::GAME, player.app.world().get_resource::<ActiveGame<V::Rules>>()?.game().pack()?))
    }
    deal::<hangman::view::HangmanView>(player).or_else(|| deal::<mines::view::MinesView>(player))
}

/// `MONKEY_STEPS` makes it longer.
#[test]
fn nothing_is_lost_or_counted_twice() {
    let steps = std::env::var("MONKEY_STEPS").map_or(2 * STEPS_PER_RUN, |steps| steps.parse().unwrap());
    for seed in 0..steps.div_ceil(STEPS_PER_RUN) {
        println!("seed {seed}");
        let mut run = Run::new(seed as u64);
        for _ in 0..STEPS_PER_RUN {
            run.step();
        }
        assert!(run.games.values().any(|(_, seen)| seen.is_over), "the monkey has finished no game");
    }
}
