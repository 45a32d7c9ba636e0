//! The calls of a group's members, and checking the games that they enter.

use super::{
    documents::{Document, Documents, Result},
    group::Group,
    limits::{Client, Limits},
    secret::TokenHash,
};
use crate::{
    api::{
        Refusal,
        group::{Call, Command, Entry, Purpose, Table},
    },
    link::GroupCode,
    play::{self, Day, Games, Name, Replayed},
};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use std::{collections::BTreeMap, sync::Arc};
use tokio::{sync::Mutex, task};

/// How many days back a game may be entered: a week, and a day for the time zones.
const DAYS_BACK: usize = 8;

/// Leads from a code to its group. It counts only while the group has that code.
#[derive(Serialize, Deserialize)]
struct Invitation {
    group: String,
}

impl Document for Invitation {
    const KIND: &'static str = "invitation";
}

type Deals = BTreeMap<(Day, &'static str), Arc<Vec<Value>>>;

pub struct Groups {
    games: Games,
    documents: Arc<Documents>,
    /// The lock is held for a whole check, so that checks never take more than one core from the rooms.
    deals: Mutex<Deals>,
}

fn oldest_day() -> Day {
    (0..DAYS_BACK).fold(Day::today(), |day, _| day.previous())
}

/// Whether it is a date from [`oldest_day`] to tomorrow.
fn is_recent(day: Day) -> bool {
    day.is_valid() && (oldest_day()..=Day::today().next()).contains(&day)
}

impl Groups {
    pub fn new(games: Games, documents: Arc<Documents>) -> Self {
        Self { games, documents, deals: Mutex::default() }
    }

    pub async fn execute(&self, limits: &Limits, client: Client, call: Call) -> Result<Option<Table>> {
        let token_hash = TokenHash::of(&call.token).ok_or(Refusal::Malformed)?;
        let id = match call.purpose {
            Purpose::New { title, name } => {
                if !limits.allows_creating(client) {
                    return Err(Refusal::TooMany);
                }
                self.documents.check_capacity::<Group>(limits.options.max_accounts).await?;
                let id = play::fresh_id();
                let group = Group::new(title, self.invite(&id).await?, name, token_hash.clone());
                self.documents.create(&id, &group).await?;
                tracing::info!("a group has been made");
                id
            }
            Purpose::Join { code, name } => {
                let invitation = self.documents.get::<Invitation>(&code.to_string()).await?;
                if !limits.allows_guess(&limits.code_guesses, client, invitation.is_some()) {
                    return Err(Refusal::TooMany);
                }
                let id = invitation.ok_or(Refusal::WrongCode)?.group;
                let admit = |group: &mut Group| {
                    if group.code == code { group.admit(&name, &token_hash) } else { Err(Refusal::WrongCode) }
                };
                self.documents.update(&id, Refusal::WrongCode, admit).await?;
                id
            }
            Purpose::Member { group: id, command } => {
                match command {
                    Command::Look => {}
                    Command::Enter { game, day, record } => self.enter(&id, &token_hash, &game, day, record).await?,
                    Command::Rename { name } => {
                        let rename = |group: &mut Group| group.rename(&name, &token_hash);
                        self.documents.update(&id, Refusal::NotMember, rename).await?
                    }
                    Command::Leave => return self.leave(&id, &token_hash).await.map(|()| None),
                    Command::Remove { name } => self.remove(&id, &token_hash, &name).await?,
                    Command::ChangeCode => self.change_code(&id, &token_hash).await?,
                }
                id
            }
        };
        let group = self.load(&id).await?;
        // Time zones put a caller's date at most a day from the server's.
        let is_near = call.today.is_valid() && (Day::today().previous()..=Day::today().next()).contains(&call.today);
        Ok(Some(group.table(&id, group.find(&token_hash)?, if is_near { call.today } else { Day::today() })))
    }

    async fn load(&self, id: &str) -> Result<Group> {
        self.documents.get(id).await?.ok_or(Refusal::NotMember)
    }

    /// Reserves an unused code for a group.
    async fn invite(&self, id: &str) -> Result<GroupCode> {
        loop {
            let code = GroupCode::random();
            if self.documents.create(&code.to_string(), &Invitation { group: id.into() }).await? {
                return Ok(code);
            }
        }
    }

    async fn change_code(&self, id: &str, token_hash: &TokenHash) -> Result<()> {
        self.load(id).await?.check_maker(token_hash)?;
        let code = self.invite(id).await?;
        let replace = |group: &mut Group| Ok(std::mem::replace(&mut group.code, code));
        let old = self.documents.update(id, Refusal::NotMember, replace).await?;
        self.documents.delete::<Invitation>(&old.to_string()).await
    }

    async fn remove(&self, id: &str, token_hash: &TokenHash, unwanted: &Name) -> Result<()> {
        let remove = |group: &mut Group| {
            group.check_maker(token_hash)?;
            group.remove(|name, _| name == unwanted);
            Ok(())
        };
        self.documents.update(id, Refusal::NotMember, remove).await
    }

    async fn leave(&self, id: &str, token_hash: &TokenHash) -> Result<()> {
        let group = self.load(id).await?;
        if group.find(token_hash)? == 0 {
            self.documents.delete::<Group>(id).await?;
            return self.documents.delete::<Invitation>(&group.code.to_string()).await;
        }
        let leave = |group: &mut Group| {
            group.remove(|_, hash| hash == token_hash);
            Ok(())
        };
        self.documents.update(id, Refusal::NotMember, leave).await
    }

    async fn enter(&self, id: &str, token_hash: &TokenHash, game: &str, day: Day, record: String) -> Result<()> {
        self.load(id).await?.find(token_hash)?;
        let Replayed { mark, is_assisted, deal } = self.check(game, day, record).await.ok_or(Refusal::BadRecord)?;
        let enter = |group: &mut Group| {
            group.enter(group.find(token_hash)?, day, game, Entry { mark, is_assisted, deal }, oldest_day());
            Ok(())
        };
        self.documents.update(id, Refusal::NotMember, enter).await
    }

    async fn check(&self, game: &str, day: Day, record: String) -> Option<Replayed> {
        if !is_recent(day) {
            return None;
        }
        let game = self.games.by_id(game)?;
        let check = game.daily_check.as_ref()?;
        let mut cache = self.deals.lock().await;
        cache.retain(|(day, _), _| is_recent(*day));
        let deals = match cache.get(&(day, game.id)) {
            Some(deals) => deals.clone(),
            None => Arc::new(task::spawn_blocking(move || (check.deals)(day)).await.ok()?),
        };
        cache.insert((day, game.id), deals.clone());
        task::spawn_blocking(move || (check.replay)(&record, day, &deals)).await.ok()?
    }
}
