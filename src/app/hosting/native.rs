//! Starts and stops the server, and shows its address.

use super::StartHosting;
use crate::{
    app::{
        dialog::{Dialog, Dialogs},
        frame::{Draw, Frame, Pass},
        kit::{self, Button, Text},
        nav::{GameList, Navigate, Screen},
        notices::Notices,
        platform,
        settings::ActiveSettings,
        theme::Themed,
    },
    link::Site,
    server::{Config, ServerThread},
    store::CachedStore,
};
use bevy::prelude::*;
use std::{
    net::{IpAddr, Ipv4Addr},
    path::{Path, PathBuf},
};

/// A fixed port keeps a phone's stored games, which belong to the address. A test stays on this machine.
const ADDRESSES: &[&str] = if cfg!(test) { &["127.0.0.1:0"] } else { &["0.0.0.0:8080", "0.0.0.0:8088", "0.0.0.0:0"] };

pub fn plugin(app: &mut App) {
    app.add_observer(start).add_systems(Pass, show.in_set(Draw::Dialogs).run_if(in_state(Dialog::Hosting)));
    app.add_systems(
        Last,
        (|mut commands: Commands| commands.remove_resource::<Hosting>()).run_if(on_message::<AppExit>),
    );
}

#[derive(Resource)]
struct Hosting {
    _server: ServerThread,
    has_site: bool,
}

/// The site that the Linux archive carries, or the one that has been built in a checkout.
fn find_site() -> Option<PathBuf> {
    let mut folders = platform::installed("parlour/site").into_iter().chain(["web/dist".into()]);
    folders.find(|folder| folder.join("index.html").is_file())
}

/// Home networks mostly use 192.168, and containers and VPNs the other private ranges.
fn local_address() -> Ipv4Addr {
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    let addresses =
        interfaces.iter().filter(|interface| interface.is_oper_up()).filter_map(|interface| match interface.ip() {
            IpAddr::V4(address) if !address.is_loopback() && !address.is_link_local() => Some(address),
            _ => None,
        });
    let rank = |address: &Ipv4Addr| {
        (!address.is_private(), [192, 10, 172].iter().position(|&first| address.octets()[0] == first))
    };
    addresses.min_by_key(rank).unwrap_or(Ipv4Addr::LOCALHOST)
}

fn start(
    request: On<StartHosting>,
    games: Res<GameList>,
    store: NonSend<CachedStore>,
    mut settings: ResMut<ActiveSettings>,
    mut notices: Notices,
    mut commands: Commands,
) {
    if settings.hosted.is_none() {
        let (database, web) = (Path::new(&store.location()).join("server.db"), find_site());
        let has_site = web.is_some();
        let server = match ServerThread::start(ADDRESSES, Config { games: games.0, database, web, options: default() })
        {
            Ok(server) => server,
            Err(cause) => return notices.warn(tr!("hosting-failed", cause = cause)),
        };
        let host = if server.address.ip().is_unspecified() { local_address().into() } else { server.address.ip() };
        settings.hosted = Some(Site::new(&format!("http://{host}:{}", server.address.port())));
        commands.insert_resource(Hosting { _server: server, has_site });
    }
    commands.write_message(request.0.clone());
}

fn show(
    hosting: Option<Res<Hosting>>,
    screen: Res<State<Screen>>,
    frame: Res<Frame>,
    mut settings: ResMut<ActiveSettings>,
    mut dialogs: Dialogs,
    mut commands: Commands,
) {
    let (Some(hosting), Some(site)) = (hosting, settings.hosted.clone()) else { return dialogs.close() };
    let mut is_stopped = false;
    let closed = kit::dialog(&frame.ctx, &tr!("hosting"), |ui| {
        Text::new(tr!(if hosting.has_site { "hosting-note" } else { "hosting-no-site" })).show(ui);
        if hosting.has_site {
            let square = kit::line(ui, 180.0_f32.min(ui.available_width()));
            kit::qr_code(ui, square.shrink(4.0), site.as_str());
        }
        Text::new(site.as_str()).size(18.0).bold().ink(ui.colours().accent).wrap_anywhere().centred().show(ui);
        is_stopped = Button::new(tr!("hosting-stop")).danger().show(ui);
    });
    if is_stopped {
        settings.hosted = None;
        commands.remove_resource::<Hosting>();
        if *screen.get() == Screen::Room {
            commands.write_message(Navigate::Home);
        }
    }
    if closed || is_stopped {
        dialogs.close();
    }
}
