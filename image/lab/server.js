// Returns a function that calls the API in qiskit_playground/handlers.py.
export function connect({ services: { ServerConnection } }, app) {
  const settings = app.serviceManager.serverSettings;
  return async (method, path, body) => {
    const url = `${settings.baseUrl}api/qiskit-playground/${path}`;
    const response = await ServerConnection.makeRequest(url, { method, body: body && JSON.stringify(body) }, settings);
    if (!response.ok) throw await ServerConnection.ResponseError.create(response);
    return response.json();
  };
}
