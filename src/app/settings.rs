//! The settings and the games' options as resources.

use super::{
    frame::{Draw, Frame, Pass},
    platform,
    store::PollStore,
};
use crate::{
    i18n,
    link::{Invite, Site},
    play::{Game, GameOptions, Name, options::to_ron},
    settings::{AVATARS, Settings},
    store::CachedStore,
};
use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    // A fault in the settings is reported in the system's language.
    i18n::set_language(None);
    let mut store = app.world_mut().non_send_mut::<CachedStore>();
    let mut settings = store.settings();
    if !store.has_settings() {
        settings.reduced_motion = platform::preferences().reduced_motion;
        settings.high_contrast = platform::preferences().more_contrast;
    }
    i18n::set_language(settings.language);
    app.insert_resource(ActiveSettings { stored: settings.clone(), current: settings, hosted: None })
        .add_systems(First, follow_players.after(PollStore))
        .add_systems(Pass, save_settings.in_set(Draw::Finish));
}

/// The settings. A change is stored at the end of the frame.
#[derive(Resource, Deref, DerefMut)]
pub struct ActiveSettings {
    #[deref]
    current: Settings,
    stored: Settings,
    /// The address of the app's own server, while it hosts for its network.
    pub hosted: Option<Site>,
}

impl ActiveSettings {
    /// Renames the current player.
    pub fn rename_player(&mut self, name: Name, store: &mut CachedStore) {
        let id = self.player.id.clone();
        store.edit_players(move |players| players.change(&id, |player| player.rename(&name)));
        self.follow(store);
    }

    /// The first name that the current player types anywhere becomes theirs.
    pub fn offer_name(&mut self, name: &Name, store: &mut CachedStore) {
        if self.player.is_nameless() && *name != Name::default() {
            self.rename_player(name.clone(), store);
        }
    }

    /// Adds another person, and hands the device over to them.
    pub fn add_player(&mut self, name: &Name, store: &mut CachedStore) {
        let player = store.players().newcomer(name);
        let (person, is_new) = (player.person(), store.players().get(&player.id).is_none());
        store.edit_players(move |players| players.admit(player.clone()));
        let taken: Vec<_> = self.players().listed().map(|other| self.avatar(&other.person())).collect();
        self.follow(store);
        self.switch_to(person, is_new);
        if is_new
            && taken.contains(&self.avatar(&self.player))
            && let Some(free) = (0..AVATARS).find(|avatar| !taken.contains(avatar))
        {
            self.set_avatar(free);
        }
    }

    /// Hands the device over to its first player, or to a new one, if the current one is no longer on the list.
    fn replace_removed_player(&mut self, store: &mut CachedStore) {
        if store.players().get(&self.player.id).is_none_or(|player| player.is_removed) {
            let first = store.players().listed().next().map(|player| player.person());
            match first {
                Some(first) => self.switch_to(first, false),
                None => self.add_player(&Name::default(), store),
            }
        }
    }

    fn follow(&mut self, store: &CachedStore) {
        let stored_player = self.stored.player.clone();
        self.current.identify(store.players());
        self.stored.identify(store.players());
        // If another has taken over, that is a change to be stored.
        self.stored.player = stored_player;
    }

    /// The server for online games: in a browser that of the page, and natively the app's own or the one in the settings.
    pub fn server(&self) -> Site {
        self.hosted.clone().unwrap_or_else(|| Site::new(platform::site().as_ref().unwrap_or(&self.site)))
    }

    /// Makes this the native app's server, unless the player has chosen one.
    pub fn adopt_server(&mut self, site: &Site) {
        if self.site == Settings::default().site && *site != self.server() {
            self.site = site.as_str().into();
        }
    }

    /// The server that an invitation leads to. A page talks only to its own.
    pub fn server_of<C>(&self, invite: &Invite<C>) -> Site {
        match &invite.site {
            Some(site) if platform::site().is_none() => site.clone(),
            _ => self.server(),
        }
    }
}

/// One game's options. A change is stored at the end of the frame.
#[derive(Resource, Deref, DerefMut)]
pub struct ActiveOptions<O: GameOptions>(O);

/// The players may have been changed here, in another window, or by a sync.
fn follow_players(mut settings: ResMut<ActiveSettings>, mut store: NonSendMut<CachedStore>) {
    if settings.players() != store.players() {
        settings.replace_removed_player(&mut store);
        settings.follow(&store);
    }
}

pub(super) fn add_options<O: GameOptions>(app: &mut App, game: &'static Game) {
    let options: O = app.world().resource::<ActiveSettings>().options(game);
    let mut owner = app.world().resource::<ActiveSettings>().player.clone();
    let copy_to_settings = move |mut options: ResMut<ActiveOptions<O>>, mut settings: ResMut<ActiveSettings>| {
        if owner != settings.player {
            owner = settings.player.clone();
            options.bypass_change_detection().0 = settings.options(game);
        } else if options.is_changed() && to_ron(&options.0) != to_ron(&settings.options::<O>(game)) {
            settings.set_options(game, &options.0);
        }
    };
    app.insert_resource(ActiveOptions(options))
        .add_systems(Pass, copy_to_settings.in_set(Draw::Finish).before(save_settings));
}

pub(super) fn save_settings(
    mut settings: ResMut<ActiveSettings>,
    mut store: NonSendMut<CachedStore>,
    frame: Res<Frame>,
) {
    if settings.current != settings.stored {
        i18n::set_language(settings.language);
        store.save_settings(&settings.stored, &settings.current);
        settings.stored = settings.current.clone();
        frame.ctx.request_repaint();
    }
}
