const API = '/api';

module.exports = {
  API,
  CURRENT_API: `${API}/v2`,
  paths: { admin: '/admin', downloads: '/downloads' },
};
