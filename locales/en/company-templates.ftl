# The words of templates/*.company.yaml. In a list, each line is one item.

template-blank = Blank company
template-how-we-work = How we work
template-software = Software company
template-software-industry = Software
template-software-mission = Build software that people find useful, in small steps.
template-software-context = Work moves from a goal to a task, a pull request and a review. Keep each change small. Nothing is merged until its checks pass and someone else has reviewed it.
template-agency = Marketing agency
template-agency-industry = Marketing
template-agency-mission = Help clients be found by the people who need them.
template-agency-context = Every campaign starts with who it is for and how we will know that it worked. Keep each client’s information to that client’s work. Nothing goes public without approval.
template-shop = Online shop
template-shop-industry = Retail
template-shop-mission = Sell good things, and look after those who buy them.
template-shop-context = Customers get a clear answer the first time. Never guess a price, a delivery date or what is in stock: look it up, or ask. Refunds and discounts are the CEO’s to decide.
template-channel = Content channel
template-channel-industry = Media
template-channel-mission = Teach one useful thing in every video.
template-channel-context = A video goes from a topic to a script, production and review. Say what the viewer will learn in the first sentence. Use only material that we have the right to use.
template-consultancy = Consultancy
template-consultancy-industry = Consulting
template-consultancy-mission = Give clients advice that they can act on.
template-consultancy-context = Agree on the question before looking for the answer. A report gives the recommendation first, then the evidence, then what is still uncertain. A client’s information is confidential.

## Levels, departments and names

template-level-operational = Operational
template-level-tactical = Tactical
template-level-managerial = Managerial
template-level-strategic = Strategic
template-department-product = Product
template-department-engineering = Engineering
template-department-growth = Marketing
template-department-money = Finance
template-department-clients = Clients
template-department-studio = Studio
template-department-store = Shop
template-department-editorial = Editorial
template-department-research = Research
template-name-clara = Clara
template-name-theo = Theo
template-name-marta = Marta
template-name-leo = Leo
template-name-nina = Nina
template-name-iris = Iris
template-name-oscar = Oscar
template-name-vera = Vera
template-name-hugo = Hugo

## Roles

template-product-owner = Product owner
template-product-owner-function = Finds out what is worth building, and why.
template-product-owner-duties =
    Listen to users and watch the market
    Back each proposal with sources
    Check what shipped against what was predicted
template-product-owner-delivers = Briefs with evidence and predictions
template-project-manager = Project manager
template-project-manager-function = Turns goals into small tasks and sees them through.
template-project-manager-duties =
    Split work into tasks that one developer can finish
    Say how to tell that each is done
    Raise what is stuck early
template-project-manager-delivers =
    Issues with acceptance criteria
    Short progress reports
template-cto = CTO
template-cto-function = Answers for the architecture and for what gets merged.
template-cto-duties =
    Hand technical goals down to the team
    Review every pull request and its checks
    Keep the design simple and write down why
template-cto-delivers =
    Reviews
    Architecture decisions
    Releases
template-developer = Developer
template-developer-function = Builds and tests one task at a time.
template-developer-duties =
    Read the task and its sources before starting
    Write tests with every change
    Ask when a requirement is unclear
template-developer-delivers = Small pull requests whose checks pass
template-marketing = Marketing lead
template-marketing-function = Tells people what the company has made.
template-marketing-duties =
    Explain each release in plain words
    Claim only what can be shown
    Report how each piece did
template-marketing-delivers = Posts and short videos
template-finance = Finance analyst
template-finance-function = Watches what goes out and what comes in. Never moves money.
template-finance-duties =
    Compare spending with the budget
    Point out what looks wrong
    Propose budgets, with reasons
template-finance-delivers = The month’s report
template-account-lead = Client lead
template-account-lead-function = Learns what each client needs and gets it delivered.
template-account-lead-duties =
    Turn a client’s request into tasks
    Check the work before the client sees it
    Bring prices and contracts to the CEO
template-account-lead-delivers =
    Work plans
    Updates for clients
template-researcher = Researcher
template-researcher-function = Finds the facts that others build on.
template-researcher-duties =
    Prefer original sources
    Keep facts apart from guesses
    Say what could not be found
template-researcher-delivers = Findings, each with its source
template-writer = Writer
template-writer-function = Writes clearly for one reader at a time.
template-writer-duties =
    Follow the agreed voice
    Check every claim against the research
    Cut what the reader doesn’t need
template-writer-delivers = Texts ready to use
template-shopkeeper = Shop manager
template-shopkeeper-function = Keeps an eye on sales, stock and prices.
template-shopkeeper-duties =
    Follow sales and what is running low
    Compare prices with other shops
    Bring refunds and price changes to the CEO
template-shopkeeper-delivers =
    Sales summaries
    Product descriptions
template-support = Customer care
template-support-function = Answers customers kindly and exactly.
template-support-duties =
    Reply to new mail, oldest first
    Promise only what the shop’s terms say
    Ask before any refund or discount
template-support-delivers = Replies to customers
template-editor = Editor
template-editor-function = Chooses what the channel covers, and holds it to a standard.
template-editor-duties =
    Pick topics that the audience asks about
    Read each script before it is made
    Learn from how each video did
template-editor-delivers =
    A plan of topics
    Notes on scripts
template-producer = Video producer
template-producer-function = Turns scripts into finished videos.
template-producer-duties =
    Record the voice and put the scenes together
    Mend whatever the checks find
    Upload as private, and ask before publishing
template-producer-delivers = Captioned videos that pass their checks
template-analyst = Analyst
template-analyst-function = Turns figures into answers.
template-analyst-duties =
    State each assumption
    Show how each number was reached
    Say how sure a conclusion is
template-analyst-delivers = Analyses with a recommendation
