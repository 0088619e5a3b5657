format: 1
name: $software
industry: $software-industry
mission: $software-mission
budget: { month_usd: 150 }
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
  - { id: product, name: $department-product, color: chart-1 }
  - { id: engineering, name: $department-engineering, color: chart-2 }
  - { id: growth, name: $department-growth, color: chart-3 }
  - { id: money, name: $department-money, color: chart-4 }
roles:
  - id: product-owner
    title: $product-owner
    function: $product-owner-function
    responsibilities: $product-owner-duties
    deliverables: $product-owner-delivers
    capabilities:
      [
        web.search,
        web.read,
        rss.read,
        github.repo,
        github.issues,
        github.issue,
        company.signal,
        company.signals,
        company.brief,
        company.briefs,
        company.brief_review,
      ]
  - id: project-manager
    title: $project-manager
    function: $project-manager-function
    responsibilities: $project-manager-duties
    deliverables: $project-manager-delivers
    capabilities:
      [
        github.repo,
        github.issues,
        github.issue,
        github.issue_create,
        github.issue_edit,
        github.pulls,
        github.pr,
        github.checks,
        company.standup,
        company.briefs,
      ]
  - id: cto
    title: $cto
    function: $cto-function
    responsibilities: $cto-duties
    deliverables: $cto-delivers
    capabilities:
      [
        web.search,
        web.read,
        github.repo,
        github.issues,
        github.issue,
        github.pulls,
        github.pr,
        github.checks,
        github.pr_review,
        github.comment,
        github.merge,
        github.release,
        company.standup,
      ]
  - id: developer
    title: $developer
    function: $developer-function
    responsibilities: $developer-duties
    deliverables: $developer-delivers
    capabilities:
      [
        web.search,
        web.read,
        github.repo,
        github.issues,
        github.issue,
        github.pulls,
        github.pr,
        github.checks,
        github.pr_create,
        code.workspace,
      ]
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
  - id: finance
    title: $finance
    function: $finance-function
    responsibilities: $finance-duties
    deliverables: $finance-delivers
    capabilities: [costs.read, company.budget_propose, stripe.balance, stripe.charges, github.sponsors]
members:
  - { id: clara, name: $name-clara, role: product-owner, department: product, reports_to: ceo, avatar: 🧭 }
  - { id: marta, name: $name-marta, role: project-manager, department: product, reports_to: clara, avatar: 📋 }
  - { id: theo, name: $name-theo, role: cto, department: engineering, reports_to: ceo, avatar: 🏗️ }
  - { id: leo, name: $name-leo, role: developer, department: engineering, reports_to: theo, avatar: 💻 }
  - { id: nina, name: $name-nina, role: developer, department: engineering, reports_to: theo, avatar: 🔧 }
  - { id: iris, name: $name-iris, role: marketing, department: growth, reports_to: ceo, avatar: 📣 }
  - { id: oscar, name: $name-oscar, role: finance, department: money, reports_to: ceo, avatar: 📊 }
contexts:
  - { id: how-we-work, scope: company, title: $how-we-work, body: $software-context }
