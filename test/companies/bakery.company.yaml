format: 1
name: Morning Loaf
industry: Bakery
mission: Fresh bread for the neighbourhood.
zone: America/Sao_Paulo
hours: { days: [1, 2, 3, 4, 5], from: "22:00", to: "06:00" }
budget: { day_usd: 3, month_usd: 40, on_limit: pause }
memory:
  member: { write: off }
  task: { auto: true }
levels:
  unsure: 0.9
  list:
    - { level: 1, name: Floor, decides: self }
    - { level: 2, name: Owner, decides: ceo, when: { over_usd: 30, words: [allergy] } }
code_env: { NODE_VERSION: 20.10 }
motto: Up before dawn
departments:
  - { id: counter, name: Counter, color: chart-3, month_usd: 15 }
roles:
  - id: orders
    title: Orders clerk
    capabilities: [gmail.search, gmail.send, spotify.play]
    autonomy:
      - capability: gmail.send
        decider: { kind: cascade, steps: [{ kind: jev, threshold: 0.8 }, { kind: person }] }
members:
  - { id: ceo, kind: person, title: CEO, name: Someone }
  - { id: bia, name: Bia, role: orders, department: counter, reports_to: ceo, badge: 7 }
  - { id: caio, name: Caio, role: orders, reports_to: bia, hours: { days: [6], from: "08:00", to: "12:00" } }
contexts:
  - { id: flour, scope: company, title: Flour, body: We bake with rye on Fridays. }
rules:
  - { id: no-mail, scope: company, text: No mail, when: { capabilities: [gmail.send] }, then: block, off: false }
  - { id: bia-asks, scope: member, of: bia, text: Bia may ask, when: { capabilities: [gmail.send] }, then: ask }
agent_routines:
  - { id: orders, member: bia, name: Orders, instructions: Read new orders., schedule: "0 23 * * 1-5", max_usd: 0.25 }
