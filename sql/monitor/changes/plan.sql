
-- How a refresh and a backfill begin: by finding the slices to read

-- When this changes the lookback is recomputed, so a table of settings that intake or a rule reads belongs here
CREATE FUNCTION agentrel._settings_of(pass agentrel._pass) RETURNS text
LANGUAGE sql STABLE
RETURN encode(sha256(textsend(concat(
    (pass).relations, (pass).lookback, ((pass).rules).settle, ((pass).rules).abandon_after,
    ARRAY(SELECT p FROM agentrel._policies p WHERE p.source = (pass).source
          ORDER BY tenant COLLATE "C", workflow COLLATE "C")))), 'hex');
COMMENT ON FUNCTION agentrel._settings_of IS 'The value of _progress.settings.';

CREATE FUNCTION agentrel._count_untimed(pass agentrel._pass, progress agentrel._progress) RETURNS bigint
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    -- Years of rows from before retention are too many to count more than once a day
    IF progress.untimed_rows > 10000 AND progress.seen_to >= agentrel._floor(agentrel._present(pass.as_of), '24 hours') THEN
        RETURN progress.untimed_rows;
    END IF;
    RETURN (SELECT sum(agentrel._count_rows(r, format(
                       '%I IS NULL OR %s OR %s', agentrel._column(r, 'ts'),
                       agentrel._time_bound(r, 'ts', '<', progress.read_from),
                       agentrel._time_bound(r, 'ts', '>=', greatest(pass.as_of, now()) + interval '24 hours'))))
            FROM unnest(pass.relations) r);
END
$$;
COMMENT ON FUNCTION agentrel._count_untimed IS
    'The rows that no read finds: without a time, from before the first day that retention kept, or over a day ahead.';

-- Work that an earlier refresh left undone goes on as it was planned
CREATE FUNCTION agentrel._cover(pass agentrel._pass, times tstzmultirange) RETURNS void
LANGUAGE sql
BEGIN ATOMIC
    UPDATE agentrel._progress SET covered = times + CASE WHEN isempty(unread) THEN '{}' ELSE covered END
    WHERE (source, kind) = ((pass).source, (pass).kind);
END;
COMMENT ON FUNCTION agentrel._cover IS 'Begins _progress.covered anew.';

CREATE FUNCTION agentrel._recompute(pass agentrel._pass, times tstzmultirange) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    PERFORM agentrel._add_unread(pass, times);
    UPDATE agentrel._progress SET outdated = outdated + agentrel._widen(times, '1 hour') * unread
    WHERE (source, kind) = (pass.source, pass.kind) AND NOT isempty(times);
END
$$;
COMMENT ON FUNCTION agentrel._recompute IS 'Notes times to read and recompute, whether or not a row has changed.';

CREATE FUNCTION agentrel._plan_first_refresh(pass agentrel._pass) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    first_row_at timestamptz := (SELECT min(agentrel._end_time(r, 'min', tstzrange(pass.retained_from, NULL)))
                                 FROM unnest(pass.relations) r);
BEGIN
    PERFORM agentrel._cover(pass, agentrel._between(pass.retained_from, 'infinity')),
            agentrel._add_unread(pass, agentrel._between(first_row_at, 'infinity'));
END
$$;
COMMENT ON FUNCTION agentrel._plan_first_refresh IS 'Has every row read that retention would keep.';

CREATE FUNCTION agentrel._plan_later_refresh(pass agentrel._pass, progress agentrel._progress, since timestamptz,
                                             newest tstzmultirange)
RETURNS void LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    present timestamptz := agentrel._present(pass.as_of);
    updated record := agentrel._slices_updated(pass, since, progress.seen_updates);
    suspects tstzmultirange := agentrel._widen(
        agentrel._retained(pass, agentrel._between(since, 'infinity') + updated.slices + newest
                                 + agentrel._slices_to_revisit(progress.seen_to, present)), agentrel._slice());
    -- These are read in any case. After a pause that is most of the suspects.
    known tstzmultirange := agentrel._widen(progress.unreadable + CASE
        WHEN progress.seen_to < present - interval '1 hour' THEN agentrel._between(progress.seen_to, pass.as_of)
        ELSE '{}' END,
        agentrel._slice());
BEGIN
    PERFORM agentrel._cover(pass, suspects + agentrel._between(since, 'infinity'));
    PERFORM agentrel._add_unread(pass, known + agentrel._changed_slices(pass, suspects - known - progress.unread));
    UPDATE agentrel._progress SET seen_updates = updated.updates, unreadable = '{}', held_runs = '{}'
    WHERE (source, kind) = (pass.source, pass.kind);
END
$$;
COMMENT ON FUNCTION agentrel._plan_later_refresh IS
    'Has those slices read that have changed, of the lookback and of some before it.';

CREATE FUNCTION agentrel._plan_refresh(pass agentrel._pass) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
#variable_conflict use_variable
DECLARE
    progress agentrel._progress := agentrel._progress_of(pass);
    present timestamptz := agentrel._present(pass.as_of);
    -- Where the lookback began last time
    since timestamptz := greatest(agentrel._floor(least(progress.seen_to, present) - pass.lookback, agentrel._slice()),
                                  pass.retained_from);
    newest tstzmultirange := (SELECT range_agg(agentrel._follow_clock(pass, r, progress.seen_to))
                              FROM unnest(pass.relations) r);
    settings text := agentrel._settings_of(pass);
BEGIN
    IF progress.seen_to IS NULL THEN
        PERFORM agentrel._plan_first_refresh(pass);
    ELSE
        PERFORM agentrel._plan_later_refresh(pass, progress, since, newest);
        PERFORM agentrel._recompute(pass, agentrel._between(agentrel._floor(since, '1 hour'), pass.as_of + interval '1 us'))
        WHERE settings IS DISTINCT FROM progress.settings;
        PERFORM agentrel._undo_future(pass) WHERE progress.ran_ahead;
    END IF;
    UPDATE agentrel._progress p
    SET settings = settings, seen_to = present, ran_ahead = pass.as_of > now() + interval '1 minute',
        untimed_rows = agentrel._count_untimed(pass, progress)
    WHERE (p.source, p.kind) = (pass.source, pass.kind);

    -- An hour that was still filling is judged again, changed or not
    PERFORM agentrel._add_unjudged(pass, since, 'infinity') WHERE pass.kind = 'runs';
END
$$;
COMMENT ON FUNCTION agentrel._plan_refresh IS 'Begins the refresh of the runs, or of the requests.';

CREATE FUNCTION agentrel._by(ts timestamptz, latest timestamptz) RETURNS timestamptz
LANGUAGE sql IMMUTABLE PARALLEL SAFE RETURN CASE WHEN isfinite(ts) THEN least(ts, latest) ELSE ts END;
COMMENT ON FUNCTION agentrel._by IS 'A time, or the latest that it may be. NULL and infinity stay.';

-- It took runs for over or hung that are not, and dated alerts and incidents ahead
CREATE FUNCTION agentrel._undo_future(pass agentrel._pass) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    since timestamptz := (agentrel._progress_of(pass)).seen_to
                         - greatest((pass.rules).abandon_after, (pass.rules).settle, pass.lookback);
BEGIN
    PERFORM agentrel._recompute(pass, agentrel._between(since, pass.as_of + interval '1 us'));
    DELETE FROM agentrel._signals WHERE source = pass.source AND time > pass.as_of;
    PERFORM agentrel._wake_watches(pass.source, agentrel._floor(since, '1 hour')) WHERE pass.kind = 'runs';
    UPDATE agentrel._alerts
    SET (started_at, ended_at, closed_at, worst_at, acknowledged_to) = (
        agentrel._by(started_at, pass.as_of), agentrel._by(ended_at, pass.as_of), agentrel._by(closed_at, pass.as_of),
        agentrel._by(worst_at, pass.as_of), agentrel._by(acknowledged_to, pass.as_of))
    WHERE source = pass.source AND closed_at > pass.as_of;
    UPDATE agentrel._incidents
    SET (started_at, opened_at, reviewed_at, ended_at, onset) = (
        agentrel._by(started_at, pass.as_of), agentrel._by(opened_at, pass.as_of), agentrel._by(reviewed_at, pass.as_of),
        agentrel._by(ended_at, pass.as_of), agentrel._by(onset, pass.as_of)),
        recovered = recovered AND ended_at <= pass.as_of
    WHERE source = pass.source AND greatest(reviewed_at, ended_at) > pass.as_of;
END
$$;
COMMENT ON FUNCTION agentrel._undo_future IS 'Has that recomputed which an as_of in the future may have changed.';

-- Baselines look back a week
CREATE FUNCTION agentrel._backfill_reach(source agentrel._sources, pass agentrel._pass) RETURNS tstzmultirange
LANGUAGE sql STABLE
RETURN agentrel._between(greatest(lower((pass).backfill), (pass).retained_from),
                         least(greatest(upper((pass).backfill), agentrel._end_of_hour((source).rolled_up_to)),
                               upper((pass).backfill) + interval '168 hours', agentrel._end_of_hour((pass).as_of)));
COMMENT ON FUNCTION agentrel._backfill_reach IS 'The hours that a backfill judges again.';

CREATE FUNCTION agentrel._plan_backfill(source agentrel._sources, pass agentrel._pass) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
#variable_conflict use_variable
DECLARE
    reach tstzmultirange := agentrel._backfill_reach(source, pass);
    hours tstzmultirange := agentrel._retained(pass, multirange(pass.backfill));
BEGIN
    IF lower(pass.backfill) < pass.retained_from THEN
        RAISE NOTICE 'source "%": % before % are past retention', pass.source, pass.kind, pass.retained_from;
    END IF;
    PERFORM agentrel._remember_again(pass.source, pass.backfill), agentrel._cover(pass, hours),
            agentrel._recompute(pass, hours);
    UPDATE agentrel._progress p
    SET read_from = least(read_from, lower(hours)), unreadable = unreadable - agentrel._widen(hours, '1 hour')
    WHERE (p.source, p.kind) = (pass.source, pass.kind);
    IF pass.kind = 'runs' THEN
        -- Also where no row is left, to count the runs that are gone
        INSERT INTO agentrel._changed_hours
        SELECT DISTINCT time, h.source, tenant FROM agentrel._runs_hourly h
        WHERE h.source = pass.source AND time >= lower(hours) AND time < upper(hours);
        PERFORM agentrel._wake_watches(pass.source, lower(reach));
        UPDATE agentrel._watches w SET target_from = lower(reach) WHERE w.source = pass.source AND target_from > lower(reach);
        UPDATE agentrel._watches w SET kept_before = lower(reach) WHERE w.source = pass.source AND kept_before > lower(reach);
    END IF;
    PERFORM agentrel._add_unjudged(pass, lower(reach), upper(reach));
END
$$;
COMMENT ON FUNCTION agentrel._plan_backfill IS 'Begins the backfill of the runs, or of the requests.';
