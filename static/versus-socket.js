// @ts-check
// A STOMP socket that connects again by itself. It also keeps the player's place in a queue.
"use strict";

/**
 * @param {object} listener
 * @param {string[]} listener.destinations
 * @param {(event: {type: string, matchId?: string}) => void} listener.onEvent
 * @param {() => void} listener.onReady Called each time it has subscribed, since events may have been missed.
 * @param {(failures: number) => void} [listener.onDrop] Given how many tries in a row had failed before.
 */
function duelSocket({ destinations, onEvent, onReady, onDrop }) {
  const CONNECT_LIMIT = 8000;
  /** @type {WebSocket | undefined} */
  let socket;
  let timer = 0;
  let failures = 0;
  let longestSilence = CONNECT_LIMIT;

  /** @type {(from: WebSocket, frame: string) => void} */
  function receive(from, frame) {
    if (frame.startsWith("CONNECTED")) {
      longestSilence = 3 * Math.max(10_000, Number(/heart-beat:(\d+)/.exec(frame)?.[1]));
      from.send(destinations.map((name, id) => `SUBSCRIBE\nid:${id}\ndestination:${name}\n${id ? "" : "receipt:0\n"}\n\0`).join(""));
    } else if (frame.startsWith("RECEIPT")) {
      failures = 0;
      onReady();
    } else if (frame.startsWith("MESSAGE")) {
      onEvent(JSON.parse(frame.slice(frame.indexOf("\n\n"), -1)));
    }
    // A phone that changes network gets no error, only silence.
    clearTimeout(timer);
    timer = setTimeout(reconnect, longestSilence);
  }

  function disconnect() {
    clearTimeout(timer);
    if (!socket) return;
    socket.onmessage = socket.onclose = null;
    socket.close();
    socket = undefined;
  }

  function reconnect() {
    disconnect();
    onDrop?.(failures);
    timer = setTimeout(connect, Math.min(3000, 250 * 2 ** failures++));
  }

  function connect() {
    disconnect();
    const opened = (socket = new WebSocket(`${location.origin.replace("http", "ws")}/ws`, "v12.stomp"));
    opened.onopen = () => opened.send("CONNECT\naccept-version:1.2\nheart-beat:0,10000\n\n\0");
    opened.onmessage = ({ data }) => receive(opened, data);
    opened.onclose = reconnect;
    timer = setTimeout(reconnect, CONNECT_LIMIT);
  }

  addEventListener("pagehide", disconnect);
  return { connect, disconnect, reconnect, isOpen: () => socket !== undefined };
}
