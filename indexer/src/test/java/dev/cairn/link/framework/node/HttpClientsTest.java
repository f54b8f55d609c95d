package dev.cairn.link.framework.node;

import static dev.cairn.link.framework.FrameworkFixture.check;

import org.junit.jupiter.api.Test;

class HttpClientsTest {
    private static final String SERVER = """
        --- server.js
        const app = require('express')();
        function list() {}
        function create() {}
        function remove() {}
        app.get('/api/items', list); [[route GET /api/items list]]
        app.post('/api/items', create); [[route POST /api/items create]]
        app.delete('/api/items/:id', remove); [[route DELETE /api/items/{id} remove]]
        """;

    @Test
    void whatBrowsersHave() {
        check(SERVER + """
            --- page.js
            function run(id, options, cache) {
              fetch('/api/items?page=' + id); [[requests list]]
              window.fetch(`/api/items/${id}`, { method: 'DELETE' }); [[requests remove]]
              fetch(new Request('/api/items', { method: 'POST' })); [[requests create]]
              fetch('/api/items', options); [[requests? list]] [[requests? create]]
              const xhr = new XMLHttpRequest();
              xhr.open('POST', '/api/items'); [[requests create]]
              navigator.sendBeacon('/api/items'); [[requests create]]
              fetch('https://other.org/api/items');
              fetch(id);
              cache.fetch('/api/items');
              window.open('GET', '/api/items');
            }
            --- List.vue
            <script setup>
            const items = await fetch('/api/items'); [[requests list]]
            </script>
            --- List.svelte
            <script>
            const items = fetch('/api/items'); [[requests list]]
            </script>
            """);
    }

    @Test
    void axiosAndItsInstances() {
        check(SERVER + """
            --- http.ts
            import axios from 'axios';
            export const backend = axios.create({ baseURL: '/api/' });
            export const other = axios.create({ baseURL: 'https://other.org/api' });
            --- page.ts
            import axios from 'axios';
            import { backend, other } from './http';
            export function run(id: string) {
              axios.get('/api/items'); [[requests list]]
              axios({ url: '/api/items', method: 'post' }); [[requests create]]
              backend.delete(`/items/${id}`); [[requests remove]]
              backend({ url: 'items' }); [[requests list]]
              backend.request({ url: '/items', method: 'POST' }); [[requests create]]
              other.get('/items');
              new Map().get('/api/items');
            }
            """);
    }

    @Test
    void wrappersAndHooks() {
        check(SERVER + """
            --- api.ts
            async function send(path: string, init?: RequestInit) { return fetch(`/api${path}`, { headers: {}, ...init }); }
            export const api = { get: (path: string) => send(path), post: (path: string) => send(path, { method: 'POST' }) };
            export function useSave(path: string) { return useMutation({ mutationFn: () => api.post(path) }); }
            --- page.tsx
            import useSWR from 'swr';
            import { api, useSave } from './api';
            export function Page({ ready }) {
              api.get('/items'); [[requests list]]
              useSave('/items'); [[requests create]]
              useSWR(ready ? '/api/items' : null, fetcher); [[requests list]]
              useSWR(() => ['/api/items', ready], fetcher); [[requests list]]
              useSWR('items', fetcher);
            }
            """);
    }

    @Test
    void aWrapperWithABranchForWholeUrlsAndAHookThatIsGivenAWord() {
        check(SERVER + """
            --- pages.js
            require('express')().get('/items', function page(req, res) {}); [[route GET /items page]]
            --- api.ts
            export const load = (url: string) => fetch(url.startsWith('http') ? url : `/api${url}`);
            export const useListQuery = (kind: string) => load(`/${kind}`);
            export const useOwnQuery = (label: string) => load('/items'); [[requests list]]
            --- first.ts
            import { load } from './api';
            load('/items'); [[requests list]]
            --- second.ts
            import { useListQuery, useOwnQuery } from './api';
            useListQuery('items'); [[requests list]]
            useOwnQuery('items');
            """);
    }

    @Test
    void angularAndJQuery() {
        check(SERVER + """
            --- items.service.ts
            import { HttpClient } from '@angular/common/http';
            export class Items {
              private injected = inject(HttpClient);
              constructor(private http: HttpClient, private cache: Map<string, string>) {}
              run() {
                this.http.get<string[]>('/api/items'); [[requests list]]
                this.injected.request('post', '/items'); [[requests create]]
                this.cache.get('/api/items');
              }
            }
            --- old.js
            function run($http, id) {
              $http.delete('api/items/' + id); [[requests remove]]
              $http({ method: 'POST', url: 'api/items' }); [[requests create]]
              $.ajax({ url: 'api/items', type: 'post' }); [[requests create]]
              $.ajax('/api/items'); [[requests list]]
              jQuery.getJSON('/api/items'); [[requests list]]
            }
            """);
    }

    @Test
    void generatedClients() {
        check(SERVER + """
            --- sdk.ts
            import createClient from 'openapi-fetch';
            const typed = createClient<paths>();
            export class Sdk {
              run(options, id) {
                __request(OpenAPI, { method: 'DELETE', url: '/api/items/{id}' }); [[requests remove]]
                (options.client ?? client).post({ url: '/api/items', ...options }); [[requests create]]
                typed.GET('/items'); [[requests list]]
                this.request({ path: `/items/{id}`.replace(`{${"id"}}`, id), method: 'DELETE' }); [[requests remove]]
                this.apiClient.callApi('/items', 'GET'); [[requests list]]
                mock.intercept({ method: 'GET', url: '/api/items' });
              }
              parameters(options) {
                const localVarPath = `/api/items`;
                const localVarUrlObj = new URL(localVarPath, DUMMY_BASE_URL); [[requests create]]
                const localVarRequestOptions = { method: 'POST', ...options };
              }
            }
            --- orval.ts
            import Axios from 'axios';
            const instance = Axios.create();
            const mutator = (config) => instance({ ...config, timeout: 1 });
            export const add = () => mutator({ url: `/api/items`, method: 'POST' }); [[requests create]]
            """);
    }

    @Test
    void testClients() {
        check(SERVER + """
            --- items.test.js
            const supertest = require('supertest');
            let agent;
            beforeAll(() => { agent = supertest.agent(app); });
            it('lists', () => supertest(app).get('/api/items').expect(200)); [[requests list]]
            it('removes', () => agent.del('/api/items/7')); [[requests remove]]
            --- items.spec.ts
            import { test } from '@playwright/test';
            test('adds', async ({ request, page }) => {
              await request.post('/api/items'); [[requests create]]
              await page.request.get('/api/items'); [[requests list]]
            });
            --- items.cy.js
            it('works', () => {
              cy.request('/api/items'); [[requests list]]
              cy.request('POST', '/api/items'); [[requests create]]
              cy.request({ method: 'DELETE', url: '/api/items/7' }); [[requests remove]]
              cy.intercept('GET', '/api/items');
            });
            """);
    }
}
