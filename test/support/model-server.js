import { once } from 'node:events';
import http from 'node:http';
import { json } from 'node:stream/consumers';

/**
 * A scripted stand-in for a model, on loopback, that speaks the streaming form of OpenAI's chat completions.
 * `script(request)` gives the next turn: `{ text }`, `{ tool, input }` to call a tool, or `{ status, text }` for an error.
 */
export async function startModelServer(script) {
  const server = http.createServer(async (request, response) => {
    const { text, tool, input, status } = script(await json(request));
    if (status) {
      response.writeHead(status, { 'content-type': 'application/json' });
      response.end(JSON.stringify({ error: { message: text } }));
      return;
    }
    const call = {
      index: 0,
      id: crypto.randomUUID(),
      type: 'function',
      function: { name: tool, arguments: JSON.stringify(input) },
    };
    const choices = [
      { delta: tool ? { role: 'assistant', tool_calls: [call] } : { role: 'assistant', content: text } },
      { delta: {}, finish_reason: tool ? 'tool_calls' : 'stop' },
    ];
    response.writeHead(200, { 'content-type': 'text/event-stream' });
    for (const choice of choices) response.write(`data: ${JSON.stringify({ choices: [{ index: 0, ...choice }] })}\n\n`);
    response.end('data: [DONE]\n\n');
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${server.address().port}/v1`,
    stop: () => server.close().closeAllConnections(),
  };
}
