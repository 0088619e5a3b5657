/** A company's decisions are rows of the one table. These find them. */
export const governance = `
CREATE INDEX decisions_company ON decisions (scope ->> 'companyId', state, closedAt);
CREATE INDEX decisions_streak ON decisions (scope ->> 'companyId', scope ->> 'memberId', data ->> 'action', state, closedAt);
`;
