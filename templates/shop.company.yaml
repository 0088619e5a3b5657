format: 1
name: $shop
industry: $shop-industry
mission: $shop-mission
budget: { month_usd: 60 }
levels:
  unsure: 0.8
  list:
    - { level: 1, name: $level-operational, decides: self }
    - { level: 2, name: $level-tactical, decides: boss, when: { min_risk: irreversible } }
    - level: 3
      name: $level-strategic
      decides: ceo
      when: { over_usd: 50, public: true, kinds: [price, refund, contract, partnership, hiring, budget, legal] }
departments:
  - { id: store, name: $department-store, color: chart-1 }
roles:
  - id: shopkeeper
    title: $shopkeeper
    function: $shopkeeper-function
    responsibilities: $shopkeeper-duties
    deliverables: $shopkeeper-delivers
    capabilities:
      [
        web.search,
        web.read,
        stripe.balance,
        stripe.charges,
        sheets.read,
        sheets.append,
        costs.read,
        publish.assisted,
        company.standup,
      ]
  - id: support
    title: $support
    function: $support-function
    responsibilities: $support-duties
    deliverables: $support-delivers
    capabilities: [gmail.search, gmail.label, gmail.archive, gmail.draft, gmail.send, sheets.read]
    account_kinds: [mail]
members:
  - { id: marta, name: $name-marta, role: shopkeeper, department: store, reports_to: ceo, avatar: 🛍️ }
  - { id: leo, name: $name-leo, role: support, department: store, reports_to: marta, avatar: 💬 }
contexts:
  - { id: how-we-work, scope: company, title: $how-we-work, body: $shop-context }
