// Plays a Sabotage duel with the npm clients: Ana over a plain WebSocket, Bruno through SockJS, and Carla trying to get in.
// Usage: node stomp-duel.cjs URL TRUTH. It prints what it saw as one line, and fails on anything unexpected.
"use strict";

const assert = require("node:assert/strict");
const { Client } = require("@stomp/stompjs");
const SockJS = require("sockjs-client");
const WebSocket = require("ws");

const [base, truth] = [process.argv[2], Number(process.argv[3])];
const plain = () => new WebSocket(base.replace("http", "ws") + "/ws", ["v12.stomp"]);
const sockJS = () => new SockJS(base + "/ws");

let players = 0;

async function post(path, body, token) {
  const reply = await fetch(base + "/api" + path, { method: "POST", body: JSON.stringify(body), headers: { Authorization: "Bearer " + token } });
  assert.ok(reply.ok, `${path} answered ${reply.status}`);
  return reply.json();
}

async function player(username, webSocketFactory) {
  const { accessToken, user } = await post("/auth/register", { username, email: `player${++players}@example.com`, password: "una contraseña larga" });
  const heard = [];
  let wake = () => {};
  const hear = (event) => (heard.push(event), wake());
  const client = new Client({ webSocketFactory, reconnectDelay: 0, connectHeaders: { Authorization: "Bearer " + accessToken } });
  client.onStompError = (frame) => hear({ type: "ERROR", message: frame.headers.message });
  client.onWebSocketClose = () => hear({ type: "CLOSED" });
  client.onConnect = () => hear({ type: "CONNECTED" });
  const self = {
    id: user.id,
    client,
    post: (path, body) => post(path, body, accessToken),
    follow: (destination) => client.subscribe(destination, (message) => hear(JSON.parse(message.body))),
    send: (move, body) => client.publish({ destination: "/app/match/" + move, body: JSON.stringify(body) }),
    async next(...types) {
      for (;;) {
        while (heard.length === 0) await new Promise((resolve) => (wake = resolve));
        const event = heard.shift();
        if (types.includes(event.type)) return event;
        assert.ok(!["ERROR", "CLOSED", "REJECTED"].includes(event.type), `${username} got ${JSON.stringify(event)}`);
      }
    },
  };
  client.activate();
  await self.next("CONNECTED");
  self.follow("/user/queue/match");
  self.follow("/user/queue/achievements");
  return self;
}

async function main() {
  const [ana, bruno, carla] = [await player("Ñandú", plain), await player("Bruno", sockJS), await player("Carla", sockJS)];
  await ana.post("/match/queue", { mode: "SABOTAGE" });
  const { matchId } = await bruno.post("/match/queue", { mode: "SABOTAGE" });
  assert.equal((await bruno.next("MATCH_FOUND")).payload.opponent.username, "Ñandú");
  assert.equal((await ana.next("MATCH_FOUND")).matchId, matchId);
  for (const each of [ana, bruno]) {
    each.follow("/topic/match/" + matchId);
    each.send("ready", { matchId });
  }
  const both = async (...types) => {
    const event = await ana.next(...types);
    assert.deepEqual(await bruno.next(...types), event);
    return event;
  };

  const lives = [];
  let event = await both("MATCH_START");
  carla.send("answer", { matchId, questionId: event.payload.question.id, value: truth });
  const { reason } = (await carla.next("REJECTED")).payload;
  carla.follow("/topic/match/" + matchId);
  await carla.next("ERROR");
  await carla.next("CLOSED");
  while (event.type !== "MATCH_END") {
    const questionId = event.payload.question.id;
    ana.send("answer", { matchId, questionId, value: truth - 2 });
    bruno.send("answer", { questionId, value: `${truth + 10} metros` });
    const { payload } = await both("ROUND_RESULT");
    lives.push(`${payload.player1Lives}-${payload.player2Lives}`);
    event = await both("QUESTION", "MATCH_END");
  }
  assert.equal(event.payload.winner, ana.id);
  const { achievement } = await bruno.next("ACHIEVEMENT_UNLOCKED");
  await Promise.all([ana, bruno, carla].map((each) => each.client.deactivate()));
  console.log(reason, ...lives, event.payload.reason, ...event.payload.stats.map((side) => side.eloDelta), achievement.key);
}

main().catch((error) => {
  console.error(error);
  process.exit(1);
});
