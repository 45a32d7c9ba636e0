//! Signing in, and finding which of the device's players the account belongs to.

use super::{Account, Device, Error, Login, Result, find_login, servers::Server};
use crate::{
    api::{
        account::{self as api, Call, Difference, Item, Proof, SignIn, SignedIn},
        server::hash,
    },
    link::Site,
    play::{self, Games, Name, PlayerId},
    store::{
        self, Store, atomically,
        merge::{self, AccountContents, PlayerData},
        notes::{self, PlayerNote},
    },
};

/// The note with the secret of an attempt to make an account that has had no answer.
const ATTEMPT: &str = "account-attempt";

/// What the person who signs in says of the device's current player.
#[derive(Clone)]
pub struct Whose {
    pub current: PlayerId,
    /// Whether they are that player, whose games then go to the account. Whoever makes an account is.
    pub is_current: bool,
}

impl<D: Device> Account<D> {
    /// Also returns the recovery key of a new account. The caller is to make the account's player the current one.
    pub async fn sign_in(device: D, site: Site, mut request: SignIn, whose: Whose) -> Result<(Self, Option<String>)> {
        let is_new = matches!(request.proof, Proof::New { .. });
        let server = Server::meet(&device, &site).await?;
        if let Proof::New { attempt, .. } = &mut request.proof {
            let current = whose.current.clone();
            device.with_store(move |store| check_vacant(store, &[current], None)).await??;
            // Each server gets a secret of its own.
            *attempt = Some(hash(site.as_str(), &device.with_store(attempt_secret).await?));
        }
        let SignedIn { name, player, token, key } =
            server.call(&device, api::SIGN_IN_PATH, None, serde_json::json!(request)).await?;
        let login = Login { origin: server.origin(), name, player, token };
        let mut account = Self { device, player: whose.current.clone(), login, server: server.into() };
        match account.take_player(Whose { is_current: whose.is_current || is_new, ..whose }, is_new).await {
            Ok(()) => Ok((account, key)),
            Err(fault) => {
                account.login.revoke(&account.device).await.ok();
                Err(fault)
            }
        }
    }

    async fn take_player(&mut self, whose: Whose, is_new: bool) -> Result<()> {
        let (games, login, fresh) = (self.device.games(), self.login.clone(), PlayerId::random());
        let (mut items, mut stamps) = Default::default();
        if !is_new {
            items = self.call::<Vec<Item>>(Call::Fetch { ids: vec![merge::IDENTITY.into()] }).await?;
            stamps = self.call::<Difference>(Call::Compare { digests: api::digests(&stamps) }).await?.stamps;
        }
        let contents = AccountContents::new(login.player.clone(), items.first(), stamps, games);
        let take = move |store: &mut dyn Store| {
            let same = find_same(store, games, &contents, &login, whose)?;
            let earlier = match check_vacant(store, &same, Some(&login))? {
                Ok(earlier) => earlier,
                Err(occupied) => return Ok(Err(occupied)),
            };
            atomically(store, |store| {
                let player = merge::choose_player(store, &same, &contents.identity, fresh)?;
                store.set_note(&PlayerNote::Login.key(&player), &serde_json::json!(login).to_string())?;
                store.set_note(ATTEMPT, "")?;
                Ok(Ok((player, earlier)))
            })
        };
        let (player, earlier) = self.device.with_store(take).await??;
        self.player = player;
        if let Some(earlier) = earlier {
            // The device is to be in the list only once.
            earlier.revoke(&self.device).await.ok();
        }
        Ok(())
    }
}

fn attempt_secret(store: &mut dyn Store) -> store::Result<String> {
    let secret = Some(store.note(ATTEMPT)?).filter(|secret| !secret.is_empty()).unwrap_or_else(play::fresh_id);
    store.set_note(ATTEMPT, &secret).map(|()| secret)
}

impl Login {
    fn is_same_account(&self, other: &Self) -> bool {
        self.name == other.name && self.origin.is_same(&other.origin)
    }
}

/// The players here who are the account's. A name alone makes nobody that, unless they have nothing to lose by it.
fn find_same(
    store: &mut dyn Store,
    games: Games,
    contents: &AccountContents,
    login: &Login,
    whose: Whose,
) -> store::Result<Vec<PlayerId>> {
    let mut same = Vec::from_iter(contents.find_player(store, games)?);
    for player in notes::read_players(store)?.all() {
        if find_login(store, &player.id)?.is_some_and(|earlier| earlier.is_same_account(login)) {
            same.push(player.id.clone());
        }
    }
    let mut current = PlayerData::new(store, games, &whose.current)?;
    let has_fitting_name = [&Name::default(), &contents.identity.name].contains(&&current.player.name);
    if whose.is_current || has_fitting_name && current.is_empty()? {
        same.push(current.player.id);
    }
    Ok(same)
}

/// Fails if one of the players is signed in to another account than `login`'s. Returns any earlier login to that.
fn check_vacant(
    store: &mut dyn Store,
    players: &[PlayerId],
    login: Option<&Login>,
) -> store::Result<Result<Option<Login>>> {
    let mut found = None;
    for player in players {
        match find_login(store, player)? {
            Some(earlier) if login.is_none_or(|login| !login.is_same_account(&earlier)) => {
                let name = notes::read_players(store)?.of(&player.clone().into()).name;
                return Ok(Err(Error::Occupied(name.into(), earlier.name.into())));
            }
            earlier => found = found.or(earlier),
        }
    }
    Ok(Ok(found))
}
