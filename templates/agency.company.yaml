format: 1
name: $agency
industry: $agency-industry
mission: $agency-mission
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
  - { id: studio, name: $department-studio, color: chart-2 }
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
  - id: writer
    title: $writer
    function: $writer-function
    responsibilities: $writer-duties
    deliverables: $writer-delivers
    capabilities: [web.search, web.read, notion.search, notion.append]
  - id: marketing
    title: $marketing
    function: $marketing-function
    responsibilities: $marketing-duties
    deliverables: $marketing-delivers
    capabilities:
      [
        web.search,
        web.read,
        media.voice,
        media.capture,
        media.render,
        media.check,
        youtube.upload,
        youtube.publish,
        youtube.stats,
        linkedin.post,
        publish.assisted,
      ]
members:
  - { id: vera, name: $name-vera, role: account-lead, department: clients, reports_to: ceo, avatar: 🤝 }
  - { id: hugo, name: $name-hugo, role: researcher, department: studio, reports_to: vera, avatar: 🔎 }
  - { id: nina, name: $name-nina, role: writer, department: studio, reports_to: vera, avatar: ✍️ }
  - { id: iris, name: $name-iris, role: marketing, department: studio, reports_to: vera, avatar: 📣 }
contexts:
  - { id: how-we-work, scope: company, title: $how-we-work, body: $agency-context }
