//! The players of a device.
//!
//! A stored game keeps the ids that it was played under. Its players are looked up here whenever it is read, so renaming
//! a player, or finding that two are one person, rewrites no game.

use super::{GameResult, Name, Person, PlayerId, PublicId, Saved};
use serde::{Deserialize, Serialize};

/// How many of a player's ids a link carries.
const MAX_PUBLIC_IDS: usize = 8;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Player {
    pub id: PlayerId,
    pub name: Name,
    /// Further ids of the same person: those of their other devices, and names that stood in for an id here.
    #[serde(default)]
    pub aliases: Vec<PlayerId>,
    #[serde(default)]
    pub former_names: Vec<Name>,
    /// Counts the renames on all their devices, so that the latest name can be told without a clock.
    #[serde(default)]
    pub renames: u32,
    /// Whether they have been taken off the list. All that is theirs stays.
    #[serde(default)]
    pub is_removed: bool,
    /// Whether they have ever been signed in here.
    #[serde(default)]
    pub has_synced: bool,
}

impl Player {
    pub fn new(id: PlayerId, name: Name) -> Self {
        Self {
            id,
            name,
            aliases: Vec::new(),
            former_names: Vec::new(),
            renames: 0,
            is_removed: false,
            has_synced: false,
        }
    }

    pub fn person(&self) -> Person {
        Person { id: self.id.clone(), name: self.name.clone() }
    }

    pub fn ids(&self) -> impl Iterator<Item = &PlayerId> {
        [&self.id].into_iter().chain(&self.aliases)
    }

    pub fn has_id(&self, id: &PlayerId) -> bool {
        self.ids().any(|own| own == id)
    }

    /// The ids that mean something on other devices, in order.
    pub fn random_ids(&self) -> Vec<PlayerId> {
        let mut ids: Vec<_> = self.ids().filter(|id| id.is_random()).cloned().collect();
        ids.sort();
        ids
    }

    /// The id that all their synced devices agree on. The ids of their daily games are made from it.
    pub fn common_id(&self) -> &PlayerId {
        self.ids().filter(|id| id.is_random()).min().unwrap_or(&self.id)
    }

    pub fn public_ids(&self) -> Vec<PublicId> {
        self.random_ids().iter().take(MAX_PUBLIC_IDS).map(PlayerId::public).collect()
    }

    pub fn is_nameless(&self) -> bool {
        self.name == Name::default()
    }

    pub fn has_been_called(&self, name: &Name) -> bool {
        self.name == *name || self.former_names.contains(name)
    }

    pub fn rename(&mut self, name: &Name) {
        if self.name != *name {
            self.take_name(name, self.renames.saturating_add(1));
        }
    }

    /// Takes a name that another device has given.
    pub fn take_name(&mut self, name: &Name, renames: u32) {
        let old = std::mem::replace(&mut self.name, name.clone());
        if !self.has_been_called(&old) {
            self.former_names.push(old);
        }
        self.renames = renames;
    }

    /// Takes in what is known of the same person under other ids. A name that has been given stays.
    fn absorb(&mut self, other: Self) {
        if self.is_nameless() {
            self.take_name(&other.name, other.renames);
        }
        for id in other.ids() {
            if !self.has_id(id) {
                self.aliases.push(id.clone());
            }
        }
        for name in other.former_names.into_iter().chain([other.name]) {
            if !self.has_been_called(&name) {
                self.former_names.push(name);
            }
        }
        self.is_removed &= other.is_removed;
        self.has_synced |= other.has_synced;
    }
}

/// In the order in which they came. No id belongs to two of them.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Players(Vec<Player>);

impl Players {
    pub fn all(&self) -> &[Player] {
        &self.0
    }

    /// Those who have not been removed.
    pub fn listed(&self) -> impl Iterator<Item = &Player> + Clone {
        self.0.iter().filter(|player| !player.is_removed)
    }

    /// The player who has this id or alias.
    pub fn get(&self, id: &PlayerId) -> Option<&Player> {
        self.0.iter().find(|player| player.has_id(id))
    }

    /// Like [`Self::get`]. Someone who is no player here has only their id and name.
    pub fn of(&self, person: &Person) -> Player {
        self.get(&person.id).cloned().unwrap_or_else(|| Player::new(person.id.clone(), person.name.clone()))
    }

    pub fn change(&mut self, id: &PlayerId, change: impl FnOnce(&mut Player)) {
        self.0.iter_mut().find(|player| player.has_id(id)).map(change);
    }

    /// A player's name, with a number if someone before them in the list has it too.
    pub fn label(&self, person: &Person) -> String {
        match self.listed().filter(|other| other.name == person.name).position(|other| other.id == person.id) {
            None | Some(0) => person.name.to_string(),
            Some(index) => format!("{} ({})", person.name, index + 1),
        }
    }

    /// The listed player who has this name or label, or else a guest.
    pub fn called(&self, label: &Name) -> Person {
        let listed = self.listed().map(Player::person).find(|person| self.label(person) == label.as_str());
        listed.unwrap_or_else(|| match self.get(&label.into()) {
            Some(player) if player.name == *label => player.person(),
            Some(_) => Person::stranger(label.clone()),
            None => label.clone().into(),
        })
    }

    /// Who is meant where a file has a name and no id, for [`Self::admit`]. That may be someone new.
    pub fn claimant(&self, name: &Name) -> Player {
        let alias = PlayerId::from(name);
        if let Some(player) = self.get(&alias) {
            return player.clone();
        }
        let namesake = self.listed().find(|player| player.name == *name).cloned();
        let mut player = namesake.unwrap_or_else(|| Player::new(PlayerId::random(), name.clone()));
        player.aliases.push(alias);
        player
    }

    /// Someone who is added by name, for [`Self::admit`]. A player who was removed comes back, and a guest gets the games
    /// that they have played as one.
    pub fn newcomer(&self, name: &Name) -> Player {
        if let Some(removed) = self.0.iter().find(|player| player.is_removed && player.name == *name) {
            return Player { is_removed: false, ..removed.clone() };
        }
        let aliases = Vec::from_iter([PlayerId::from(name)].into_iter().filter(|alias| self.get(alias).is_none()));
        Player { aliases, ..Player::new(PlayerId::random(), name.clone()) }
    }

    /// Adds a player. Those who share an id with them are one person, whom the first of them stands for.
    pub fn admit(&mut self, player: Player) {
        let is_same = |other: &Player| player.ids().any(|id| other.has_id(id));
        let Some(first) = self.0.iter().position(is_same) else { return self.0.push(player) };
        let twins: Vec<_> = self.0.extract_if(first + 1.., |other| is_same(other)).collect();
        for twin in twins.into_iter().chain([player]) {
            self.0[first].absorb(twin);
        }
    }

    /// Makes two players one, who has the id and the name of `kept`.
    pub fn merge(&mut self, other: &PlayerId, kept: &PlayerId) {
        if self.get(kept).is_some_and(|kept| !kept.has_id(other))
            && let Some(index) = self.0.iter().position(|player| player.has_id(other))
        {
            let other = self.0.remove(index);
            self.change(kept, |kept| kept.absorb(other));
        }
    }

    /// Forgets who a player is, once their data has been taken off the device.
    pub fn forget(&mut self, id: &PlayerId) {
        self.0.retain(|player| !player.has_id(id));
    }

    /// Gives a player their present id and name. Anyone else stays as they are.
    pub fn identify(&self, person: &mut Person) {
        if let Some(player) = self.get(&person.id) {
            person.id.clone_from(&player.id);
            person.name.clone_from(&player.name);
        }
    }

    pub fn identify_result(&self, mut result: GameResult) -> GameResult {
        let seats = result.local_players().len();
        let (local, remote) = result.players.split_at_mut(seats);
        local.iter_mut().for_each(|person| self.identify(person));
        remote.iter_mut().for_each(|person| person.id = PlayerId::stranger(&person.name));
        result
    }

    pub fn identify_save(&self, mut saved: Saved) -> Saved {
        saved.players = saved.seats();
        saved.players.iter_mut().chain([&mut saved.owner]).for_each(|person| self.identify(person));
        saved
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn name(text: &str) -> Name {
        Name::new(text).unwrap()
    }

    fn add(players: &mut Players, called: &str) -> Person {
        let player = players.newcomer(&name(called));
        players.admit(player.clone());
        player.person()
    }

    fn owner(players: &Players, result: &GameResult) -> (PlayerId, String) {
        let person = players.identify_result(result.clone()).players.remove(0);
        (person.id, person.name.to_string())
    }

    #[test]
    fn a_game_from_before_ids_follows_its_player_through_a_rename_and_not_the_name() {
        let (mut players, old) = (Players::default(), GameResult::sample("Ann", "beginner", 1));
        let ann = add(&mut players, "Ann");
        players.change(&ann.id, |player| player.rename(&name("Anna")));
        let other = add(&mut players, "Ann");
        assert_eq!(owner(&players, &old), (ann.id, "Anna".into()));
        assert_eq!(players.called(&name("Ann")), other);
    }

    #[test]
    fn a_guest_with_a_players_former_name_is_not_that_player() {
        let mut players = Players::default();
        let ann = add(&mut players, "Ann");
        players.change(&ann.id, |player| player.rename(&name("Anna")));
        assert_eq!(players.get(&players.called(&name("Ann")).id), None);
    }

    #[test]
    fn two_players_of_one_name_are_told_apart_until_they_are_merged() {
        let mut players = Players::default();
        let [first, second] = ["Ann", "Ann"].map(|called| add(&mut players, called));
        let result = GameResult { players: vec![second.clone()], ..GameResult::sample("Ann", "beginner", 1) };
        assert_eq!([players.label(&first), players.label(&second)], ["Ann", "Ann (2)"]);
        assert_eq!((players.called(&name("Ann (2)")), owner(&players, &result).0), (second.clone(), second.id.clone()));
        players.merge(&second.id, &first.id);
        assert_eq!((players.all().len(), owner(&players, &result).0), (1, first.id));
    }

    #[test]
    fn two_windows_that_both_give_a_name_an_id_make_one_player() {
        let mut players = Players::default();
        let claims = [0, 1].map(|_| players.claimant(&name("Ann")));
        claims.iter().for_each(|player| players.admit(player.clone()));
        assert!(matches!(players.all(), [ann] if claims.iter().all(|claim| ann.has_id(&claim.id))));
    }
}
