//! The calls of a group's members, and checking the games that they enter.

use super::{
    accounts::Owner,
    client::Client,
    documents::{Document, Documents, Result},
    group::Group,
    limits::Limits,
    lock,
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
use std::{
    collections::BTreeMap,
    sync::{Arc, Mutex, OnceLock},
};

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

type Deals = BTreeMap<(Day, &'static str), Arc<OnceLock<Vec<Value>>>>;

pub struct Groups {
    games: Games,
    documents: Arc<Documents>,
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

    /// `owner` is that of the account that the caller is signed in to.
    pub async fn execute(
        &self,
        limits: &Limits,
        client: Client,
        owner: Option<String>,
        call: Call,
    ) -> Result<Option<Table>> {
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
                self.authorize(&id, &token_hash, owner).await?;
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
                self.authorize(&id, &token_hash, owner).await?;
                id
            }
            Purpose::Member { group: id, command } => {
                self.authorize(&id, &token_hash, owner).await?;
                match command {
                    Command::Look => {}
                    Command::Enter { game, day, record } => {
                        let replayed =
                            self.check(limits, client, &game, day, record).await.ok_or(Refusal::BadRecord)?;
                        self.enter(&id, &token_hash, &game, day, replayed).await?
                    }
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

    /// An account's devices share a member's token, and one that is signed out still has it. So once a member has called
    /// while signed in, only that account's devices may call, for as long as there is such an account.
    async fn authorize(&self, id: &str, token_hash: &TokenHash, owner: Option<String>) -> Result<()> {
        let bound = self.load(id).await?.account(token_hash)?.take();
        if bound == owner {
            return Ok(());
        } else if let Some(bound) = bound
            && self.documents.get::<Owner>(&bound).await?.is_some()
        {
            return Err(Refusal::NeedsAccount);
        } else if let Some(owner) = &owner {
            self.documents.create(owner, &Owner {}).await?;
        }
        let bind = |group: &mut Group| group.account(token_hash).map(|account| account.clone_from(&owner));
        self.documents.update(id, Refusal::NotMember, bind).await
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

    async fn enter(&self, id: &str, token_hash: &TokenHash, game: &str, day: Day, replayed: Replayed) -> Result<()> {
        let Replayed { mark, is_assisted, deal } = replayed;
        let enter = |group: &mut Group| {
            group.enter(group.find(token_hash)?, day, game, Entry { mark, is_assisted, deal }, oldest_day());
            Ok(())
        };
        self.documents.update(id, Refusal::NotMember, enter).await
    }

    async fn check(&self, limits: &Limits, client: Client, game: &str, day: Day, record: String) -> Option<Replayed> {
        if !is_recent(day) {
            return None;
        }
        let game = self.games.by_id(game)?;
        let check = game.daily_check.as_ref()?;
        let deals = {
            let mut cache = lock(&self.deals);
            cache.retain(|(day, _), _| is_recent(*day));
            cache.entry((day, game.id)).or_default().clone()
        };
        let replay = move || (check.replay)(&record, day, deals.get_or_init(|| (check.deals)(day)));
        limits.turns.compute(client.address, replay).await?
    }
}
