/*
 * The words that a template may keep. Nothing in its shape tells a name from a word, so only a
 * closed list can keep names out. Add no name of a person, a place, a firm, a month or a weekday.
 */
#include "postgres.h"

#include "utils/memutils.h"

#include "explain/common_words.h"
#include "support/dictionary.h"

#define MAX_LETTERS 24
#define LEAST_STEM 3

/* Each word is followed by a space */
static const char words[] =
	"a abandon ability able abnormal abort about above absent absolute abstract abuse accept "
	"access accessible accident accommodation according account accurate ach acknowledge acl "
	"acquire across act action activate activation active activity actor actual adapter add "
	"addition additional address adjust adjustment admin administrator admission adult advance "
	"affect after again against age agent aggregate ago agree agreement ahead ai aircraft airline "
	"airport alarm alert algorithm alias align alive all allergy allocate allocation allow "
	"allowance almost alone along alphanumeric already also alter alternative although always am "
	"ambiguous amend among amount an analysis analyze anchor and annotation annual anonymous "
	"another answer any anymore anyone anything anyway anywhere apart api apikey app appear "
	"append applicable applicant application apply appointment appropriate approval approve "
	"architecture archive are area aren arg argument arithmetic around array arrival arrive "
	"article artifact as ascii ask assert assertion assessment asset assign assignee assignment "
	"assistant associate assume async asynchronous at attach attachment attempt attend attendee "
	"attribute auction audience audio audit auth authenticate authentication author authorisation "
	"authorise authority authorization authorize auto automatic automatically automation "
	"availability available average avoid await awake aware away back backend background backlog "
	"backoff backorder backup bad badge bag baggage balance ban bandwidth bank banner bar barcode "
	"base basic basket batch battery bcc be bearer became because become been before began begin "
	"begun behavior behaviour behind being belong below beneficiary benefit beside best better "
	"between beyond bid big bigger bill billing bin binary bind birth bit blacklist blank blob "
	"block blocker board body bonus book bool boolean boot bootstrap border borrow bot both "
	"bottom bought bounce bound boundary box brace bracket branch brand breach break breaker "
	"bridge bring broadcast broke broken broker browse browser bucket budget buffer bug build "
	"builder built builtin bulk bundle burst bus business busy but button buy buyer by bypass "
	"byte cabin cache calculate calculation calendar call callback caller came camera campaign "
	"can cancel cancellation candidate cannot canonical cap capability capacity capital captcha "
	"capture car card cardholder cargo carrier carry cart cascade case cash cast catalog "
	"catalogue catch category caught cause cc cell center centre cert certain certificate chain "
	"challenge chance change channel chapter char character charge chargeback charset chart chat "
	"check checkbox checker checkin checkout checkpoint checksum child children choice choose "
	"chose chosen chunk ci cipher circuit circular citation city claim class classifier classify "
	"clause clean cleanup clear clearance cli click client clinic clipboard clock clone close "
	"closure cloud cluster code codec coerce collect collection collector collide collision color "
	"colour column combination combine come comma command comment commit common communicate "
	"communication company compare comparison compatibility compatible compilation compile "
	"compiler complain complaint complete completion complex compliance compliant comply "
	"component compose compress compression computation compute computer concatenate concurrency "
	"concurrent condition conference confidence confidential config configuration configure "
	"confirm confirmation conflict conform connect connection connectivity connector consecutive "
	"consent consider consistency consistent console const constant constraint construct "
	"constructor consume consumer contact contain container content contention context continue "
	"contract control controller conversation conversion convert cookie coordinate copy core "
	"correct correspond corrupt corruption cors cost could couldn count counter country coupon "
	"courier course cover coverage cpu crash crawl crawler create creation creator credential "
	"credit criteria critical crm cron cross csrf css csv cuda currency current cursor custom "
	"customer cut cutoff cvc cvv cycle cyclic d daemon daily damage danger dangerous dashboard "
	"data database dataset date datetime day db deactivate dead deadline deadlock deal debit debt "
	"debug decimal decision declaration declare decline decode decoder decompress decrease "
	"decrypt decryption deduct deep default defer define definition degrade delay delegate delete "
	"deletion delimiter deliver delivery demand denial deny depart department departure depend "
	"dependency dependent deplete deploy deployment deposit deprecate depth derive describe "
	"description descriptor deserialize design desk desktop destination destroy detach detail "
	"detect detection determine dev developer development device diagnosis dialog dict dictionary "
	"did didn die diff differ difference different digest digit dimension dir direct direction "
	"directory dirty disable disagree disallow disappear discard disconnect discontinue discount "
	"discover discovery disk dismiss dispatch display dispute distance distinct distribution "
	"diverge divide division dns do doc dock doctor document documentation docx does doesn doing "
	"dom domain domestic don done door dose double down downgrade download downstream downtime "
	"draft drag drain draw drift drive driver drop dropdown dry due dump duplicate duration "
	"during duty dynamic eacces each eaddrinuse eagain eai earlier earliest early ebusy "
	"econnaborted econnrefused econnreset economy edge edit editor eexist effect effective "
	"ehostunreach eight einval eisdir either elapse element eligibility eligible else elsewhere "
	"email embed emfile emit employee empty enable encode encoder encounter encrypt encryption "
	"end endpoint enetunreach enforce engine enoent enomem enospc enotdir enotempty enotfound "
	"enough enqueue enrol enroll enrollment ensure enter enterprise entire entitle entitlement "
	"entity entry enum env envelope environment eof eperm epipe equal equipment err errno error "
	"escalate escalation escape establish estimate etimedout eval evaluate evaluation even event "
	"ever every everyone everything evict evidence exact example exceed except exception excess "
	"excessive exchange exclude exclusive exec executable execute execution executor exhaust "
	"exist existence existent exit expand expect expectation expense expensive experience "
	"experiment experimental expiration expire expiry explain explicit export expose express "
	"expression extend extension external extra extract extraction face facility fact factor "
	"factory fail failover failure fake fall fallback false family far fare fast fatal fault "
	"feature fee feed feedback fell fetch few fewer field figure file filename filesystem fill "
	"filter final finalize finance financial find fine fingerprint finish finite fire firewall "
	"first fit five fix fixture flag flaky flat flight float floor flow flush focus folder follow "
	"font footer for forbid forbidden force forecast foreign forget forgot fork form format "
	"formula forward found four fraction fragment frame framework fraud fraudulent free freeze "
	"frequency frequent fresh from front frontend froze frozen ftp fulfil fulfill fulfillment "
	"fulfilment full function fund further future game gap garbage gate gateway gather gave gb "
	"general generate generation generator generic get gift git give given global go goal goes "
	"gone good got gpu grace grade grader grammar grant graph graphql great greater grid ground "
	"group grow grpc guarantee guard guardrail guest guide guideline gzip had hadn half halt hand "
	"handle handler handoff handshake hang happen hard hardware harm harmful has hash hasn have "
	"haven he head header headless health healthy heap heartbeat heavy height held help helper "
	"her here hex hid hidden hide hierarchy high higher him hint his history hit hold holder "
	"holiday home hook hop host hostname hot hotel hour house hover how however html http https "
	"human hung i iban icon id idempotency idempotent identical identification identifier "
	"identify identity idle if iframe ignore illegal image imap immediate immutable implement "
	"implementation implicit import impossible improper in inaccessible inactive inactivity "
	"inappropriate inbound inbox incident include incoming incompatible incomplete inconsistent "
	"incorrect increase increment indent indentation index indicate indices individual ineligible "
	"infer inference infinite infinity info information infrastructure ingest ingestion inherit "
	"init initial initialise initialization initialize initiate inject injection inline inner "
	"input insecure insert inside inspect inspection install installation instance instant "
	"instantiate instead instruction instrument insufficient insurance int integer integration "
	"integrity intend intent interact interaction interactive intercept interest interface "
	"intermittent internal international internet interpret interpreter interrupt interval "
	"intervention into invalid invalidate inventory invitation invite invocation invoice invoke "
	"io ip irreversible is isn iso isolate isolation issue issuer it item iterable iterate "
	"iteration iterator itinerary its itself jam job join journal journey js json jump junk "
	"jurisdiction just jwt kb keep kept kernel key keyboard keyword kill kind knew know knowledge "
	"known kwargs kyc label lack lag land lane language lapse large larger last late latency "
	"later latest latitude launch layer layout lazy lead leader leading leak lease least leave "
	"ledger left leg legacy legal length less let letter level lib library licence license lie "
	"life lifetime like likely limit limitation limiter line link lint linter list listen "
	"listener literal little live ll llm load loader loan local locale localhost locate location "
	"locator lock lockout log logger logic logical login logout long longer longitude look lookup "
	"loop lose loss lost lot low lower lowercase loyalty m machine macro made magic mail mailbox "
	"main maintain maintenance major make malformed malicious manage management manager mandate "
	"mandatory manifest manual many map margin mark marker market marketplace marshal mask master "
	"match material math matrix matter max maximum may maybe mb mcp me meal mean meant measure "
	"media median medical medium meet member membership memory mention menu merchant merge "
	"message met meta metadata meter method metric mfa microsecond middle middleware might "
	"migrate migration mile millisecond mime min minimum minor minus minute mirror misconfigure "
	"mismatch miss mistake mix mobile mock modal mode model moderate moderation modification "
	"modify module moment money monitor month monthly more most mount mouse move ms much multi "
	"multipart multiple multiply must mustn mutate mutation mutex mutual my n name namespace nan "
	"narrow native navigate navigation near nearest necessary need negative negotiate negotiation "
	"neither nest net network never new newer newline next night nil nine no nobody node non "
	"nonce none nor normal normalize not note notebook nothing notice notification notify now npm "
	"null num number numeric oauth obj object obscure observation observe obsolete obtain occupy "
	"occur occurrence ocr odd of off offer office offline offset often oh ok old older omit on "
	"onboard once one ongoing online only onto oom open operand operate operation operational "
	"operator opt optimize option optional or order ordinal org organisation organization "
	"organizer origin original orphan os other otherwise otp our out outage outbound outcome "
	"outdated outer outgoing output outside outstanding over overbook overdraft overdrawn overdue "
	"overflow overlap overlay overload overridden override overrun overweight overwrite "
	"overwritten owe own owner ownership pack package packet pad page pagination paid pair panel "
	"panic paper paragraph parallel param parameter parcel parent parenthesis parse parser part "
	"partial participant particular partition partner party pass passcode passenger passphrase "
	"passport passwd password past paste patch path patient pattern pause pay payee payer payload "
	"payment payout payroll paywall pdf peer penalty pending people per percent percentage "
	"perform performance perhaps period permanent permission permit persist persistent person "
	"personal pharmacy phase phone photo phrase physical pick pickup picture pid piece pii pin "
	"ping pip pipe pipeline pixel place placeholder placement plain plan planner platform play "
	"player please plugin plus png pod point pointer policy poll pool poor pop populate popup "
	"port portal portfolio position positional positive possible post postal postcode potential "
	"power pre precision precondition predicate predict prediction prefer preference prefix "
	"preflight premature premium prepaid prepare prerequisite prescription presence present "
	"preserve press pressure prevent preview previous price primary primitive principal print "
	"printer prior priority privacy private privilege probably probe problem procedure proceed "
	"process processor prod produce producer product production profile program progress prohibit "
	"project promise promo promote promotion prompt proof proper property proposal protect "
	"protection protocol provide provider provision proxy public publish publisher pull purchase "
	"purge purpose push put pwd python qualify quality quantity quarantine quarter query question "
	"queue quick quit quorum quota quote race raise ran random range rank rare rate rather ratio "
	"raw re reach read reader readiness readonly ready real realm reason rebase receipt receive "
	"receiver recent recipe recipient recognise recognize recommend reconcile reconciliation "
	"record recover recovery recur recursion recursive redeem redemption redirect reduce "
	"reduction redundant ref refer reference referral refund refusal refuse regex region register "
	"registration registry regression regular regulation reimburse reimbursement reject rejection "
	"relate relation relationship relative relay release relevant reliable remain remainder "
	"reminder remote removal remove render renew renewal rent rental repair repeat repetition "
	"replace replacement replica replication reply repo report repository represent "
	"representation req request requester require requirement reservation reserve reset reside "
	"resolution resolve resolver resource respond response responsive rest restaurant restore "
	"restrict restriction result resume retain retention retire retrieval retrieve retriever "
	"retry return revenue reversal reverse revert review reviewer revision revocation revoke "
	"reward ride right risk risky robot role roll rollback rollout room root rotate rotation "
	"round route router routine row rpc rule run runner runtime s safe safety said salary sale "
	"same sample sanction sandbox sanitize satisfy saturate save saw say scalar scale scan "
	"scanner scenario schedule scheduler schema scheme scope score scrape scraper screen "
	"screenshot script scroll sdk search season seat second secondary secret section secure "
	"security see seed seek seem seen segment segmentation select selection selector self sell "
	"seller semantic semaphore send sender sense sensitive sensor sent sentence separate "
	"separator sequence serial serialization serialize serializer series serve server service "
	"session set settle settlement setup seven several severe severity sha shall shallow shape "
	"shard share she sheet shell shift ship shipment shop short shortage shorter should shouldn "
	"show shown shut shutdown side sigabrt sigint sigkill sign signal signature signer signin "
	"signup sigsegv sigterm silent similar simple simulate simulation since single sink site six "
	"size skill skip sku sla sleep slice slide slot slow small smaller sms smtp snapshot snippet "
	"so socket soft software sold solution solve solver some somebody someone something sometimes "
	"somewhere soon sorry sort source space spam span spawn spec special specific specification "
	"specify speech speed spell spend spent split spreadsheet sql ssh ssl sso stable stack staff "
	"stage stale stall stand standard standby start startup stat state statement static station "
	"status stay stderr stdin stdout step still stock stolen stood stop storage store str "
	"strategy stream street strict string strip strong struct structure stub stuck student style "
	"sub subclass subdomain subject submission submit subnet subprocess subquery subscribe "
	"subscriber subscript subscription subsequent subset substring subtask subtotal subtract "
	"succeed success successful such sufficient suffix suggest suggestion suit suite sum "
	"summarize summary super supplier supply support suppose suppress sure surface survey suspect "
	"suspend suspension suspicious swap switch symbol symbolic symlink sync synchronize syntax "
	"system t tab table tag tail take taken talk target task tax tcp team technical tell temp "
	"temperature template temporary ten tenant tensor term terminal terminate termination test "
	"text than that the their them theme then there therefore these they thing think third this "
	"those though thought thread three threshold threw throttle through throughput throw thrown "
	"thumbnail thus ticker ticket tie tier time timeline timeout timer timestamp timezone title "
	"tls to today together toggle token tokenizer told tolerance tomorrow too took tool top topic "
	"total touch toward trace traceback track trade traffic trail train transaction transcribe "
	"transcript transcription transfer transform transient transit transition translate "
	"translation transmission transmit transport trap trash travel traveler traveller treat tree "
	"trial trigger trim trip trouble truck true truncate trust try ttl tty tunnel tuple turn "
	"twice two type typo udp ui unable under underflow undergo underlying underscore understand "
	"understood unicode uniform union unique unit universal unless until up update upgrade upload "
	"upon upper uppercase upsert upstream urgent uri url us usage use user username usual utf "
	"util utility uuid vacation valid validate validation validator validity value var variable "
	"variant vary vat vault ve vector vehicle vendor venue verbose verdict verification verifier "
	"verify version very via video view viewer viewport violate violation virtual virus "
	"visibility visible visit visitor vm voice void volume vote voucher vpn vulnerability wait "
	"waitlist waive wake walk wall wallet want warehouse warm warn warranty was wasn watch "
	"watchdog watcher way we weak weather web webhook website websocket week weekday weekend "
	"weekly weight well went were weren what wheel when whenever where whether which while "
	"whitelist whitespace who whole whom whose why wide widget width wildcard will window wipe "
	"wire wish with withdraw withdrawal withdrawn within without won word work workbook worker "
	"workflow workload worksheet workspace world worse worth would wouldn wrap wrapper writable "
	"write writer written wrong wrote xml xpath yaml year yes yesterday yet yield you your yours "
	"zero zip zombie zone ";

/* Of those and their forms, the ones that are more likely a name if they have a capital */
static const char alsoNames[] =
	"banks bill billings bridges carly cash chance chase downs fielding fields gates grace grant "
	"harding herring holder house hung lane little long mark marks masters max may mays "
	"miles nils page powers price sellers short small strong wall walls weeks wells will ";

static const char *const prefixes[] = {"", "un", "re", "non"};

/* An ending, and what it took the place of */
static const char *const endings[][2] = {{"s", ""},    {"ses", "s"}, {"xes", "x"}, {"hes", "h"},
										 {"ies", "y"}, {"ed", ""},   {"ed", "e"},  {"ied", "y"},
										 {"ing", ""},  {"ing", "e"}, {"ly", ""},   {"ily", "y"},
										 {"able", ""}, {"able", "e"}};

/* Tags in the dictionary */
enum
{
	WORD,
	ALSO_NAME
};

static void
AddList(Dictionary *dictionary, const char *list, int32 tag)
{
	for (const char *end; (end = strchr(list, ' ')) != NULL; list = end + 1)
		DictionaryNumber(dictionary, (Label){list, end - list}, tag);
}

static bool
IsInList(const char *letters, int length, int32 tag)
{
	static Dictionary *lists = NULL;

	if (lists == NULL)
	{
		MemoryContext caller = MemoryContextSwitchTo(TopMemoryContext);
		Dictionary *made = DictionaryCreate(sizeof(words) / 7);

		AddList(made, words, WORD);
		AddList(made, alsoNames, ALSO_NAME);
		MemoryContextSwitchTo(caller);
		lists = made;
	}
	return DictionaryFind(lists, (Label){letters, length}, tag) >= 0;
}

/* As "tries", "saved" and "stopping" are */
static bool
IsFormOfWord(const char *letters, int length)
{
	for (Size i = 0; i < lengthof(endings); i++)
	{
		int kept = length - (int) strlen(endings[i][0]);
		char stem[MAX_LETTERS];
		int stemLength;

		if (kept < 1 || strcmp(letters + kept, endings[i][0]) != 0)
			continue;
		stemLength = snprintf(stem, sizeof(stem), "%.*s%s", kept, letters, endings[i][1]);
		if (stemLength >= LEAST_STEM && IsInList(stem, stemLength, WORD))
			return true;
		if (letters[kept] != 's' && kept > LEAST_STEM && stem[kept - 1] == stem[kept - 2] &&
			IsInList(stem, kept - 1, WORD))
			return true;
	}
	return false;
}

bool
IsCommonWord(Label letters)
{
	char lower[MAX_LETTERS + 1] = {0};

	if (letters.length > MAX_LETTERS)
		return false;
	for (int i = 0; i < letters.length; i++)
		lower[i] = (char) pg_ascii_tolower(letters.bytes[i]);
	if (lower[0] != letters.bytes[0] && IsInList(lower, letters.length, ALSO_NAME))
		return false;

	for (Size i = 0; i < lengthof(prefixes); i++)
	{
		int skipped = (int) strlen(prefixes[i]);
		int length = letters.length - skipped;

		if (strncmp(lower, prefixes[i], skipped) == 0 && (skipped == 0 || length >= LEAST_STEM) &&
			(IsInList(lower + skipped, length, WORD) || IsFormOfWord(lower + skipped, length)))
			return true;
	}
	return false;
}
