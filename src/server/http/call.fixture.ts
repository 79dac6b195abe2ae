/** Calls a server's HTTP interface: a POST if there is a body. */
export function call(url: string, session?: { token: string }, body?: object): Promise<Response> {
  const isForm = body instanceof FormData;
  return fetch(url, {
    method: body ? 'POST' : 'GET',
    headers: {
      Connection: 'close',
      ...(session && { Authorization: `Bearer ${session.token}` }),
      ...(!isForm && { 'Content-Type': 'application/json' }),
    },
    body: isForm ? body : JSON.stringify(body),
  });
}
