<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>Portal</name>
    <message numerus="yes">
        <source>Looking up the items of %Ln order(s)…</source>
        <translation>
            <numerusform>Looking up the items of %Ln order…</numerusform>
            <numerusform>Looking up the items of %Ln orders…</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln orders had no id and were skipped.</source>
        <translation>
            <numerusform>%Ln order had no id and was skipped.</numerusform>
            <numerusform>%Ln orders had no id and were skipped.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Fetched %L1. The local copy has %Ln order(s).</source>
        <translation>
            <numerusform>Fetched %L1. The local copy has %Ln order.</numerusform>
            <numerusform>Fetched %L1. The local copy has %Ln orders.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Imported %Ln order(s), as of %1.</source>
        <translation>
            <numerusform>Imported %Ln order, as of %1.</numerusform>
            <numerusform>Imported %Ln orders, as of %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It would import %Ln order(s), as of %1. Nothing was written.</source>
        <translation>
            <numerusform>It would import %Ln order, as of %1. Nothing was written.</numerusform>
            <numerusform>It would import %Ln orders, as of %1. Nothing was written.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Sending %Ln operations…</source>
        <translation>
            <numerusform>Sending %Ln operation…</numerusform>
            <numerusform>Sending %Ln operations…</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The date of %Ln order(s) cannot be read, such as &quot;%1&quot;. Write it as 2030-01-31.</source>
        <translation>
            <numerusform>The date of %Ln order cannot be read, such as &quot;%1&quot;. Write it as 2030-01-31.</numerusform>
            <numerusform>The date of %Ln orders cannot be read, such as &quot;%1&quot;. Write it as 2030-01-31.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The total of %Ln order(s) is left unknown: &quot;%1&quot; may hold the amount of each line.</source>
        <translation>
            <numerusform>The total of %Ln order is left unknown: &quot;%1&quot; may hold the amount of each line.</numerusform>
            <numerusform>The total of %Ln orders is left unknown: &quot;%1&quot; may hold the amount of each line.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln operations</source>
        <translation>
            <numerusform>%Ln operation</numerusform>
            <numerusform>%Ln operations</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln unsettled operations may have been sent or taken back since, so they wait for your decision.</source>
        <translation>
            <numerusform>%Ln unsettled operation may have been sent or taken back since, so it waits for your decision.</numerusform>
            <numerusform>%Ln unsettled operations may have been sent or taken back since, so they wait for your decision.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With several items: %Ln order(s).</source>
        <translation>
            <numerusform>With several items: %Ln order.</numerusform>
            <numerusform>With several items: %Ln orders.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With a gift card or store credit, which is not paid back: %Ln order(s).</source>
        <translation>
            <numerusform>With a gift card or store credit, which is not paid back: %Ln order.</numerusform>
            <numerusform>With a gift card or store credit, which is not paid back: %Ln orders.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Items not known, so there may be several: %Ln order(s).</source>
        <translation>
            <numerusform>Items not known, so there may be several: %Ln order.</numerusform>
            <numerusform>Items not known, so there may be several: %Ln orders.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Marked as a test: %Ln order(s).</source>
        <translation>
            <numerusform>Marked as a test: %Ln order.</numerusform>
            <numerusform>Marked as a test: %Ln orders.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Above this store&apos;s limit: %Ln order(s).</source>
        <translation>
            <numerusform>Above this store&apos;s limit: %Ln order.</numerusform>
            <numerusform>Above this store&apos;s limit: %Ln orders.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Refund %Ln order(s)</source>
        <translation>
            <numerusform>Refund %Ln order</numerusform>
            <numerusform>Refund %Ln orders</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cancel %Ln order(s)</source>
        <translation>
            <numerusform>Cancel %Ln order</numerusform>
            <numerusform>Cancel %Ln orders</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln rows are blocked by earlier refunds of their orders.</source>
        <translation>
            <numerusform>%Ln row is blocked by an earlier refund of its order.</numerusform>
            <numerusform>%Ln rows are blocked by earlier refunds of their orders.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Send %Ln operation(s)</source>
        <translation>
            <numerusform>Send %Ln operation</numerusform>
            <numerusform>Send %Ln operations</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Mark %Ln operation(s) done</source>
        <translation>
            <numerusform>Mark %Ln operation done</numerusform>
            <numerusform>Mark %Ln operations done</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Mark %Ln operation(s) not done</source>
        <translation>
            <numerusform>Mark %Ln operation not done</numerusform>
            <numerusform>Mark %Ln operations not done</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln differences</source>
        <translation>
            <numerusform>%Ln difference</numerusform>
            <numerusform>%Ln differences</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Wrote %Ln row(s) to %1.</source>
        <translation>
            <numerusform>Wrote %Ln row to %1.</numerusform>
            <numerusform>Wrote %Ln rows to %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Batch %1: refund of %Ln order(s)</source>
        <translation>
            <numerusform>Batch %1: refund of %Ln order</numerusform>
            <numerusform>Batch %1: refund of %Ln orders</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Batch %1: cancellation of %Ln order(s)</source>
        <translation>
            <numerusform>Batch %1: cancellation of %Ln order</numerusform>
            <numerusform>Batch %1: cancellation of %Ln orders</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The store shows %Ln refund(s) under this key, so the customer has been paid more than once.</source>
        <translation>
            <numerusform>The store shows %Ln refund under this key, so the customer has been paid more than once.</numerusform>
            <numerusform>The store shows %Ln refunds under this key, so the customer has been paid more than once.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It has been unsettled for %Ln day(s).</source>
        <translation>
            <numerusform>It has been unsettled for %Ln day.</numerusform>
            <numerusform>It has been unsettled for %Ln days.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A reason or note can have at most %Ln character(s). Shorten it.</source>
        <translation>
            <numerusform>A reason or note can have at most %Ln character. Shorten it.</numerusform>
            <numerusform>A reason or note can have at most %Ln characters. Shorten it.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln days ago</source>
        <translation>
            <numerusform>%Ln day ago</numerusform>
            <numerusform>%Ln days ago</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln operations cannot go on without you.</source>
        <translation>
            <numerusform>%Ln operation cannot go on without you.</numerusform>
            <numerusform>%Ln operations cannot go on without you.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln need you</source>
        <translation>
            <numerusform>%Ln needs you</numerusform>
            <numerusform>%Ln need you</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln order(s), from an export of %1</source>
        <translation>
            <numerusform>%Ln order, from an export of %1</numerusform>
            <numerusform>%Ln orders, from an export of %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln order(s), updated %1</source>
        <translation>
            <numerusform>%Ln order, updated %1</numerusform>
            <numerusform>%Ln orders, updated %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Fetching, newest first: %Ln order(s) so far</source>
        <translation>
            <numerusform>Fetching, newest first: %Ln order so far</numerusform>
            <numerusform>Fetching, newest first: %Ln orders so far</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln order(s), incomplete</source>
        <translation>
            <numerusform>%Ln order, incomplete</numerusform>
            <numerusform>%Ln orders, incomplete</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Nothing, on the %Ln order(s) that this desk has for the customer</source>
        <translation>
            <numerusform>Nothing, on the %Ln order that this desk has for the customer</numerusform>
            <numerusform>Nothing, on the %Ln orders that this desk has for the customer</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Batch of %Ln cancellation(s)</source>
        <translation>
            <numerusform>Batch of %Ln cancellation</numerusform>
            <numerusform>Batch of %Ln cancellations</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Batch of %Ln refund(s)</source>
        <translation>
            <numerusform>Batch of %Ln refund</numerusform>
            <numerusform>Batch of %Ln refunds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Take over %Ln operation(s)?</source>
        <translation>
            <numerusform>Take over %Ln operation?</numerusform>
            <numerusform>Take over %Ln operations?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There is a team of %Ln member(s)</source>
        <translation>
            <numerusform>There is a team of %Ln member</numerusform>
            <numerusform>There is a team of %Ln members</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln request(s) for your approval</source>
        <translation>
            <numerusform>%Ln request for your approval</numerusform>
            <numerusform>%Ln requests for your approval</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Refund items of %Ln order(s)</source>
        <translation>
            <numerusform>Refund items of %Ln order</numerusform>
            <numerusform>Refund items of %Ln orders</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The customer is erased from %Ln order(s)</source>
        <translation>
            <numerusform>The customer is erased from %Ln order</numerusform>
            <numerusform>The customer is erased from %Ln orders</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A customer&apos;s personal details were erased from %Ln order(s).</source>
        <translation>
            <numerusform>A customer&apos;s personal details were erased from %Ln order.</numerusform>
            <numerusform>A customer&apos;s personal details were erased from %Ln orders.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln other order(s)</source>
        <translation>
            <numerusform>%Ln other order</numerusform>
            <numerusform>%Ln other orders</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>portal::ui::DemoBar</name>
    <message numerus="yes">
        <source>The store&apos;s own ledger shows %Ln payment(s): %1</source>
        <translation>
            <numerusform>The store&apos;s own ledger shows %Ln payment: %1</numerusform>
            <numerusform>The store&apos;s own ledger shows %Ln payments: %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>portal::ui::ImportDialog</name>
    <message numerus="yes">
        <source>Imported %Ln order(s)</source>
        <translation>
            <numerusform>Imported %Ln order</numerusform>
            <numerusform>Imported %Ln orders</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln order(s) can be imported</source>
        <translation>
            <numerusform>%Ln order can be imported</numerusform>
            <numerusform>%Ln orders can be imported</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln order(s) can be imported; rows skipped: %L1, and any order that they name is blocked</source>
        <translation>
            <numerusform>%Ln order can be imported; rows skipped: %L1, and any order that they name is blocked</numerusform>
            <numerusform>%Ln orders can be imported; rows skipped: %L1, and any order that they name is blocked</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>portal::ui::PreviewDialog</name>
    <message numerus="yes">
        <source>%Ln questions before anything is paid</source>
        <translation>
            <numerusform>One question before anything is paid</numerusform>
            <numerusform>%Ln questions before anything is paid</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>portal::ui::SelectionPanel</name>
    <message numerus="yes">
        <source>%Ln order(s) selected</source>
        <translation>
            <numerusform>%Ln order selected</numerusform>
            <numerusform>%Ln orders selected</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>portal::ui::TimelineView</name>
    <message numerus="yes">
        <source>%Ln more step(s)</source>
        <translation>
            <numerusform>%Ln more step</numerusform>
            <numerusform>%Ln more steps</numerusform>
        </translation>
    </message>
</context>
</TS>
