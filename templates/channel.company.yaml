format: 1
name: $channel
industry: $channel-industry
mission: $channel-mission
budget: { month_usd: 80 }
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
  - { id: editorial, name: $department-editorial, color: chart-1 }
  - { id: studio, name: $department-studio, color: chart-2 }
roles:
  - id: editor
    title: $editor
    function: $editor-function
    responsibilities: $editor-duties
    deliverables: $editor-delivers
    capabilities: [web.search, web.read, rss.read, youtube.stats, company.signal, company.signals, company.standup]
  - id: writer
    title: $writer
    function: $writer-function
    responsibilities: $writer-duties
    deliverables: $writer-delivers
    capabilities: [web.search, web.read, notion.search, notion.append]
  - id: producer
    title: $producer
    function: $producer-function
    responsibilities: $producer-duties
    deliverables: $producer-delivers
    capabilities:
      [media.voice, media.capture, media.render, media.check, youtube.upload, youtube.publish, publish.assisted]
members:
  - { id: clara, name: $name-clara, role: editor, department: editorial, reports_to: ceo, avatar: 🎬 }
  - { id: hugo, name: $name-hugo, role: writer, department: editorial, reports_to: clara, avatar: ✍️ }
  - { id: theo, name: $name-theo, role: producer, department: studio, reports_to: clara, avatar: 🎞️ }
contexts:
  - { id: how-we-work, scope: company, title: $how-we-work, body: $channel-context }
