//! Three devices play at random, with wrong clocks and broken lines. Nothing may disappear or move to another player
//! unless its owner has agreed to just that, and nothing may count twice.

use super::*;
use crate::play::{DailyMark, DayCard, Mark, SEED, Score};
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng, seq::IndexedRandom};
use std::collections::{BTreeMap, BTreeSet};

const STEPS: usize = 80;
const DAYS: [Day; 2] = [Day(20270104), Day(20270105)];

/// What has been done on any device. A result is known by its playing time, which is the true time of its end.
#[derive(Default)]
struct Model {
    /// Each state of an unfinished game. Its first action tells which game it is.
    played: Vec<Vec<u32>>,
    dropped: Vec<Vec<u32>>,
    finished: BTreeSet<u32>,
    /// The first result with each id, and of each day.
    first: BTreeMap<String, u64>,
    first_of_day: BTreeMap<Day, u64>,
    deleted: BTreeSet<u64>,
    /// The days of which friends have sent cards, and those that were there when the friend was removed.
    cards: BTreeSet<(u32, Day)>,
    forgotten: BTreeSet<(u32, Day)>,
    /// The results of Ann's namesakes, on whichever device.
    others: BTreeSet<String>,
}

fn actions(saved: &Saved) -> Vec<u32> {
    serde_json::from_value(serde_json::from_str::<serde_json::Value>(&saved.record).unwrap()["actions"].take()).unwrap()
}

impl Model {
    /// Does one thing that a player might.
    fn play(&mut self, device: &TestDevice, random: &mut ChaCha8Rng) {
        let (mut app, ann, (results, saves, _)) = (device.app(), device.ann(), device.data());
        let (result, save) = (results.choose(random).map(|(result, _)| result), saves.choose(random));
        match (random.random_range(0..16), result, save) {
            (0, Some(result), _) if Day::of_result(result).is_none() => {
                app.delete_results(Selection::Ids(vec![result.id.clone()]));
                self.deleted.insert(result.millis);
            }
            (1 | 2, _, Some(save)) => {
                app.delete_save(&save.id);
                self.dropped.push(actions(save));
            }
            (3..=6, _, Some(save)) => {
                let longer = [actions(save), vec![random.random_range(0..3)]].concat();
                app.save(device.saved(&save.id, &longer));
                self.played.push(longer);
            }
            (7 | 8, _, Some(save)) => {
                let result = device.result(&save.id);
                self.first.entry(save.id.clone()).or_insert(result.millis);
                self.finished.insert(actions(save)[0]);
                app.add_result(result, save.record.clone());
            }
            (9, ..) => {
                let day = *DAYS.choose(random).unwrap();
                if app.summary(&GAME).daily(&ann, day).is_none() {
                    let result = device.daily_result(day);
                    self.first_of_day.entry(day).or_insert(result.millis);
                    app.add_result(result, "{}".into());
                }
            }
            (10, ..) => {
                let (friend, day) = (random.random_range(1..3), Day(random.random_range(1..4)));
                let (key, is_removing) = (format!("#{friend:08x}"), random.random_bool(0.3));
                if is_removing {
                    let known = friends(&app, &ann);
                    let marks =
                        known.sorted().into_iter().filter(|(other, _)| *other == key).flat_map(|(_, all)| all.marks());
                    self.forgotten.extend(marks.map(|(day, ..)| (friend, day)));
                } else {
                    self.cards.insert((friend, day));
                }
                let marks =
                    [("mines".into(), DailyMark { mark: Mark::Time(random.random_range(0..20)), deal: None })].into();
                let card = DayCard { day, name: name("Bo"), ids: vec![friend], marks };
                app.edit_note(&PlayerNote::Friends.key(&ann.id), move |note| {
                    let mut all = Friends::parse(note);
                    if is_removing {
                        all.remove(&key)
                    } else {
                        all.add(card.clone())
                    }
                    json!(all).to_string()
                });
            }
            (11, ..) => device.rename(["Ann", "Anna", "Annie"].choose(random).unwrap()),
            (12, ..) => _ = self.others.insert(device.add_namesake_with_result().id),
            _ => {
                let first = vec![random.random()];
                app.save(device.saved(&fresh_id(), &first));
                self.played.push(first);
            }
        }
    }

    fn check(&self, device: &TestDevice) {
        let (app, ann, (results, saves, _)) = (device.app(), device.ann(), device.data());
        let kept: Vec<_> = saves.iter().map(actions).collect();
        for state in self.played.iter().filter(|state| !self.finished.contains(&state[0])) {
            assert!(kept.iter().chain(&self.dropped).any(|known| known.starts_with(state)), "{state:?} is lost");
        }
        let times: BTreeMap<_, _> = results.iter().map(|(result, _)| (&result.id, result.millis)).collect();
        for (id, first) in self.first.iter().filter(|(_, first)| !self.deleted.contains(first)) {
            assert_eq!(times.get(id), Some(first), "the first result of {id} does not stand");
        }
        assert!(results.iter().all(|(result, record)| record.is_some() && !self.others.contains(&result.id)));
        for (&day, &first) in &self.first_of_day {
            assert_eq!(app.summary(&GAME).daily(&ann, day).map(|result| result.mark), Some(Mark::Time(first)));
        }
        let free_games = results.iter().filter(|(result, _)| Day::of_result(result).is_none()).count();
        let played = app.summary(&GAME).statistics(&ann, "*").map_or(0, |figures| figures.played);
        assert_eq!(played, free_games + self.first_of_day.len(), "a game counts twice");
        let friends = friends(&app, &ann);
        for (friend, day) in self.cards.difference(&self.forgotten) {
            let has_it =
                |(key, all): &(&str, &Friend)| *key == format!("#{friend:08x}") && all.mark(*day, "mines").is_some();
            assert!(friends.sorted().iter().any(has_it), "a friend's day is lost");
        }
    }
}

/// `SYNC_SEEDS` makes it longer.
#[test]
fn three_devices_end_with_the_same_data_whatever_the_play_the_clocks_the_outages_and_the_order() {
    let host = Host::new();
    for seed in 0..std::env::var("SYNC_SEEDS").map_or(12, |count| count.parse().unwrap()) {
        println!("seed {seed}");
        SEED.set(Some(seed));
        let (accounts, mut random) = (host.three_devices(&format!("user {seed}")), ChaCha8Rng::seed_from_u64(seed));
        for account in &accounts {
            account
                .device
                .clock_error
                .set(*[0, -3_600_000, 40 * 86_400_000, -400 * 86_400_000].choose(&mut random).unwrap());
        }
        let mut model = Model::default();
        for _ in 0..STEPS {
            let account = accounts.choose(&mut random).unwrap();
            if random.random_bool(0.7) {
                model.play(&account.device, &mut random);
            } else {
                account.device.line.set(random.random_range(0..20));
                sync(account).ok();
            }
        }
        sync_all(&accounts);
        let (mut others, first) = (BTreeSet::new(), &accounts[0].device);
        for account in &accounts {
            let device = &account.device;
            assert_eq!((device.comparable(), device.ann().name), (first.comparable(), first.ann().name));
            assert_eq!(sync(account), Ok(Synced::default()));
            model.check(device);
            for result in device.app().results("mines").into_iter().filter(|result| result.players[0] != device.ann()) {
                assert!(others.insert(result.id), "a namesake's result has left its device");
            }
        }
        assert_eq!(others, model.others);
    }
}

impl TestDevice {
    /// A win whose mark is the true time.
    pub fn daily_result(&self, day: Day) -> GameResult {
        let result = self.result(&day.game_id(GAME.id, self.app().player(&self.ann()).common_id()));
        GameResult { score: result.score.with(Day::DETAIL, day.0).with(Score::DEAL, 1), ..result }
    }
}
