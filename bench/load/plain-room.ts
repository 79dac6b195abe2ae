/** The peer: a Colyseus room as its tutorial has it. Clients say how they move, and all are sent everyone's place. */
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { Room, Server, type Client } from '@colyseus/core';
import { schema, t } from '@colyseus/schema';
import { WebSocketTransport } from '@colyseus/ws-transport';

const Mover = schema({ x: t.float32(), y: t.float32() }, 'Mover');
const State = schema({ movers: t.map(Mover) }, 'State');

class PlainRoom extends Room {
  override state = new State();

  override onCreate(): void {
    this.onMessage('move', ({ sessionId }, [x, y]: number[]) => {
      const mover = this.state.movers.get(sessionId)!;
      mover.x += x;
      mover.y += y;
    });
  }

  override onJoin({ sessionId }: Client): void {
    this.state.movers.set(sessionId, new Mover({ x: 0, y: 0 }));
  }
}

const http = createServer();
const server = new Server({ transport: new WebSocketTransport({ server: http }), greet: false });
server.define('plain', PlainRoom);
await server.listen(0, '127.0.0.1');
console.log(`http://127.0.0.1:${(http.address() as AddressInfo).port}`);
