format: 1
name: $consultancy
industry: $consultancy-industry
mission: $consultancy-mission
budget: { month_usd: 100 }
levels:
  unsure: 0.8
  list:
    - { level: 1, name: $level-operational, decides: self }
    - { level: 2, name: $level-tactical, decides: boss, when: { min_risk: irreversible } }
    - { level: 3, name: $level-managerial, decides: head, when: { over_usd: 20, kinds: [roadmap, architecture] } }
    - level: 4
      name: $level-strategic
      decides: ceo
      route: opinions
      when: { over_usd: 100, public: true, kinds: [price, contract, partnership, hiring, budget, legal] }
departments:
  - { id: clients, name: $department-clients, color: chart-1 }
  - { id: research, name: $department-research, color: chart-2 }
roles:
  - id: account-lead
    title: $account-lead
    function: $account-lead-function
    responsibilities: $account-lead-duties
    deliverables: $account-lead-delivers
    capabilities: [web.search, web.read, gmail.search, gmail.draft, gmail.send, company.standup]
  - id: researcher
    title: $researcher
    function: $researcher-function
    responsibilities: $researcher-duties
    deliverables: $researcher-delivers
    capabilities: [web.search, web.read, rss.read, http.getJSON]
  - id: analyst
    title: $analyst
    function: $analyst-function
    responsibilities: $analyst-duties
    deliverables: $analyst-delivers
    capabilities: [web.search, web.read, sheets.read, sheets.append, code.run]
  - id: writer
    title: $writer
    function: $writer-function
    responsibilities: $writer-duties
    deliverables: $writer-delivers
    capabilities: [web.search, web.read, notion.search, notion.append]
members:
  - { id: vera, name: $name-vera, role: account-lead, department: clients, reports_to: ceo, avatar: 🤝 }
  - { id: hugo, name: $name-hugo, role: researcher, department: research, reports_to: vera, avatar: 🔎 }
  - { id: oscar, name: $name-oscar, role: analyst, department: research, reports_to: vera, avatar: 📈 }
  - { id: nina, name: $name-nina, role: writer, department: clients, reports_to: vera, avatar: ✍️ }
contexts:
  - { id: how-we-work, scope: company, title: $how-we-work, body: $consultancy-context }
