//! A running `parlour serve`, and clients that speak its protocol.

use serde_json::{Value, json};
use std::{
    io::{BufRead, BufReader, Read, Write},
    net::TcpStream,
    process::{Child, Command, Stdio},
    thread::{self, JoinHandle},
    time::Duration,
};
use tungstenite::{Message, WebSocket, client::IntoClientRequest};

/// A server process. Dropping it kills the process, as `kill -9` does.
pub struct Server {
    child: Child,
    pub address: String,
    database: String,
    log: Option<JoinHandle<String>>,
}

impl Server {
    pub fn start(database: &str, extra_arguments: &[&str]) -> Self {
        Self::start_with(Command::new(crate::PARLOUR), database, extra_arguments)
    }

    /// Starts it from a shell, after this line.
    #[cfg(unix)]
    pub fn start_after(line: &str, database: &str) -> Self {
        let mut shell = Command::new("sh");
        shell.args(["-c", &format!("{line}; exec \"$@\""), "sh", crate::PARLOUR]);
        Self::start_with(shell, database, &[])
    }

    fn start_with(mut command: Command, database: &str, extra_arguments: &[&str]) -> Self {
        command.args(["serve", "--db", database]).args(extra_arguments);
        if !extra_arguments.contains(&"--listen") {
            command.args(["--listen", "127.0.0.1:0"]);
        }
        let mut child = command.stderr(Stdio::piped()).spawn().unwrap();
        let (mut errors, mut log) = (BufReader::new(child.stderr.take().unwrap()), String::new());
        errors.read_line(&mut log).unwrap();
        let first: Value = serde_json::from_str(&log).unwrap_or_else(|_| panic!("{log}"));
        let address = first["url"].as_str().unwrap().trim_start_matches("http://").trim_end_matches('/').into();
        Self {
            child,
            address,
            database: database.into(),
            log: Some(thread::spawn(move || {
                errors.read_to_string(&mut log).unwrap();
                log
            })),
        }
    }

    pub fn kill(&mut self) {
        self.child.kill().ok();
        self.child.wait().ok();
    }

    /// Stops the server with SIGTERM, and returns its log.
    #[cfg(unix)]
    pub fn stop(mut self) -> String {
        Command::new("sh").args(["-c", &format!("kill {}", self.child.id())]).status().unwrap();
        assert!(self.child.wait().unwrap().success());
        self.log.take().unwrap().join().unwrap()
    }

    /// Returns the status, the headers in lower case, and the body.
    pub fn get(&self, path: &str, header: &str) -> (u16, String, String) {
        let (mut stream, mut response) = (TcpStream::connect(&self.address).unwrap(), String::new());
        write!(stream, "GET {path} HTTP/1.1\r\nhost: site\r\nconnection: close\r\n{header}\r\n\r\n").unwrap();
        stream.read_to_string(&mut response).unwrap();
        let (head, body) = response.split_once("\r\n\r\n").unwrap();
        (head[9..12].parse().unwrap(), head.to_lowercase(), body.into())
    }

    /// Returns the status and the reply.
    pub fn post(&self, path: &str, token: &str, call: Value) -> (u16, Value) {
        let agent = ureq::Agent::config_builder().proxy(None).http_status_as_error(false).build().new_agent();
        let request =
            agent.post(format!("http://{}{path}", self.address)).header("authorization", format!("Bearer {token}"));
        let mut response = request.send(call.to_string()).unwrap();
        (response.status().as_u16(), serde_json::from_str(&response.body_mut().read_to_string().unwrap()).unwrap())
    }

    /// The results, as the host lists them.
    pub fn stored_results(&self) -> Vec<Value> {
        let listed = crate::command_line::parlour(&["results", "list", "--json", "--db", &self.database], "");
        assert_eq!(listed.code, 0, "{}", listed.err);
        listed.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    /// A page of results, from a server that shows them to anyone.
    pub fn results(&self, query: &str) -> Value {
        serde_json::from_str(&self.get(&format!("/api/results{query}"), "").2).unwrap()
    }

    /// Opens a WebSocket and sends `hello`. `from` is the value of the X-Forwarded-For header.
    pub fn connect(&self, from: &str, hello: Value) -> Client {
        let stream = TcpStream::connect(&self.address).unwrap();
        stream.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
        let mut request = format!("ws://{}/api/play", self.address).into_client_request().unwrap();
        request.headers_mut().insert("x-forwarded-for", from.parse().unwrap());
        let mut client = Client {
            socket: tungstenite::client(request, stream).unwrap().0,
            state: Value::Null,
            received: String::new(),
        };
        // Some libraries and proxies ping as soon as they are connected.
        client.socket.send(Message::Ping(Default::default())).unwrap();
        client.send(hello);
        client
    }

    pub fn host(&self, game: &str, options: Value) -> Client {
        self.connect(
            "192.0.2.1",
            json!({ "version": 1, "type": "host", "game": game, "wish": options, "name": "Ann", "token": token("Ann") }),
        )
    }

    pub fn join(&self, code: &Value, name: &str) -> Client {
        self.connect("192.0.2.1", join(code, name))
    }

    /// Starts a game between Ann and Bo, and returns their clients and the room's code. Bo connects to `other`.
    pub fn pair(&self, other: &Self, game: &str, options: Value) -> ([Client; 2], Value) {
        let mut ann = self.host(game, options);
        let code = ann.until(|_| true)["code"].clone();
        let mut both = [ann, other.join(&code, "Bo")];
        for client in &mut both {
            client.until(|state| state["round"]["number"] == 1);
        }
        (both, code)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.kill();
        if let Some(log) = self.log.take() {
            log.join().ok();
        }
    }
}

pub fn token(name: &str) -> String {
    format!("secret-of-{name:x<30}")
}

pub fn join(code: &Value, name: &str) -> Value {
    json!({ "version": 1, "type": "join", "code": code, "name": name, "token": token(name) })
}

pub struct Client {
    socket: WebSocket<TcpStream>,
    pub state: Value,
    /// The text of every message received so far.
    pub received: String,
}

impl Client {
    pub fn send(&mut self, message: Value) {
        self.socket.send(Message::text(message.to_string())).unwrap();
    }

    /// Returns the next message other than a heartbeat, or null once the connection has closed.
    pub fn next(&mut self) -> Value {
        loop {
            match self.socket.read() {
                Ok(Message::Text(text)) if !text.contains("\"beat\"") => {
                    let message: Value = serde_json::from_str(&text).unwrap();
                    self.received += &text;
                    if message["type"] == "state" {
                        self.state = message.clone();
                    }
                    return message;
                }
                Ok(_) => {}
                Err(_) => return Value::Null,
            }
        }
    }

    #[track_caller]
    pub fn until(&mut self, holds: impl Fn(&Value) -> bool) -> &Value {
        while self.state.is_null() || !holds(&self.state) {
            assert!(!self.next().is_null(), "the connection has ended after {}", self.received);
        }
        &self.state
    }

    /// Skips to the fault that ends the connection.
    pub fn fault(&mut self) -> Value {
        std::iter::repeat_with(|| self.next()).find(|message| message.is_null() || message["type"] == "fault").unwrap()
    }

    /// Gives a request the next number.
    pub fn numbered(&self, mut request: Value) -> Value {
        request["number"] = json!(self.state["acked"].as_u64().unwrap() + 1);
        request["round"] = json!(self.state["round"]["number"].as_u64().unwrap_or(0));
        request
    }

    /// Sends a request and waits for its acknowledgement. Returns false if the request was refused.
    #[track_caller]
    pub fn request(&mut self, request: Value) -> bool {
        let request = self.numbered(request);
        let start = self.received.len();
        self.send(request.clone());
        self.until(|state| state["acked"] == request["number"]);
        !self.received[start..].contains("\"refused\"")
    }

    #[track_caller]
    pub fn act(&mut self, action: Value) -> bool {
        self.request(json!({ "type": "act", "action": action }))
    }
}
