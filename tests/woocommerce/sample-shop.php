<?php

/**
 * Plugin Name: Sample shop for Merchant Portal's tests
 * Description: A gateway that only writes down what it would pay, and routes that make sample
 *              orders. Never install it in a real shop.
 */

declare(strict_types=1);

namespace MerchantPortal\SampleShop;

use WC_Order;
use WC_Order_Item_Shipping;
use WC_Payment_Gateway;
use WC_Product_Simple;
use WC_Tax;
use WP_Error;
use WP_REST_Request;

/** The payments are kept apart from the order, so that WooCommerce cannot change them. */
function ledger(): string
{
    global $wpdb;
    return $wpdb->prefix . 'sample_payments';
}

function setUpShop(): void
{
    global $wpdb;
    $wpdb->query('CREATE TABLE IF NOT EXISTS ' . ledger() . ' (id SERIAL, order_id BIGINT, amount TEXT)');
    update_option('woocommerce_calc_taxes', 'yes');
    if (WC_Tax::get_rates_for_tax_class('') === []) {
        WC_Tax::_insert_tax_rate(['tax_rate' => '10', 'tax_rate_name' => 'Tax', 'tax_rate_shipping' => 1]);
    }
}

function product(string $name, string $sku, int $price): WC_Product_Simple
{
    $product = new WC_Product_Simple();
    $product->set_props(['name' => $name, 'regular_price' => $price, 'manage_stock' => true, 'stock_quantity' => 10]);
    // Each order has products of its own, with their own stock. WooCommerce would refuse a second of one SKU.
    update_post_meta($product->save(), '_sku', $sku);
    return $product;
}

/** Three mugs at 10, a poster at 15 and shipping at 5, with 10% tax: 55 in all, times `scale`. */
function createOrder(WP_REST_Request $request): array
{
    setUpShop();
    update_option('woocommerce_price_num_decimals', $request['decimals'] ?? 2);
    $scale = $request['scale'] ?? 1;
    $address = [
        'first_name' => 'Sample', 'last_name' => 'Customer', 'address_1' => '1 Sample Street',
        'city' => 'Sampleford', 'postcode' => 'ZZ1 9QX', 'country' => 'GB', 'phone' => '+44 20 7946 0100',
    ];
    $order = new WC_Order();
    $order->set_currency($request['currency'] ?? 'USD');
    $order->set_billing_address($address + ['email' => 'customer@example.test']);
    $order->set_shipping_address($address);
    $order->set_payment_method($request['gateway'] ?? 'sample');
    $order->set_payment_method_title($order->get_payment_method() === 'sample' ? 'Sample card' : 'Bank transfer');
    $order->update_meta_data('_sample_number', $request['number'] ?? '');
    $order->save();
    $order->add_product(product('Mug &amp; saucer', 'MUG', 10 * $scale), 3);
    $order->add_product(product('Poster', 'POSTER', 15 * $scale), 1);
    $shipping = new WC_Order_Item_Shipping();
    $shipping->set_props(['method_title' => 'Sample post', 'total' => 5 * $scale]);
    $order->add_item($shipping);
    $order->calculate_totals();
    if ($request['paid'] ?? true) {
        $order->payment_complete('sample_' . $order->get_id());
    }
    return ['id' => $order->get_id()];
}

/** What the gateway has paid on an order, and how many of its mugs are in stock. */
function readOrder(WP_REST_Request $request): array
{
    global $wpdb;
    $query = $wpdb->prepare('SELECT amount FROM ' . ledger() . ' WHERE order_id = %d ORDER BY id', $request['id']);
    $mugs = current(wc_get_order($request['id'])->get_items());
    return ['paid' => $wpdb->get_col($query), 'stock' => $mugs->get_product()->get_stock_quantity()];
}

/** Says what goes wrong at the order's next refund, or at each change of the order. */
function setFault(WP_REST_Request $request): array
{
    update_option('sample_fault_' . $request['id'], $request['fault'], false);
    return ['fault' => $request['fault']];
}

function pay(int $orderId, string $amount): bool|WP_Error
{
    global $wpdb;
    $fault = get_option('sample_fault_' . $orderId);
    if ($fault !== 'cannot_cancel') {
        delete_option('sample_fault_' . $orderId);
    }
    if ($fault === 'declines') {
        return new WP_Error('declined', 'The card has expired.');
    }
    if ($fault === 'dies_before_paying') {
        exit;
    }
    $wpdb->insert(ledger(), ['order_id' => $orderId, 'amount' => $amount]);
    if ($fault === 'dies_after_paying') {
        exit;
    }
    return $fault === 'pays_then_fails' ? new WP_Error('timeout', 'The provider did not answer.') : true;
}

add_filter('woocommerce_payment_gateways', fn (array $gateways): array => [
    ...$gateways,
    new class extends WC_Payment_Gateway {
        public function __construct()
        {
            $this->id = 'sample';
            $this->title = 'Sample card';
            $this->supports = ['products', 'refunds'];
        }

        // phpcs:ignore PSR1.Methods.CamelCapsMethodName -- The name is WooCommerce's.
        public function process_refund($order_id, $amount = null, $reason = ''): bool|WP_Error
        {
            return pay((int) $order_id, (string) $amount);
        }
    },
]);

add_filter(
    'woocommerce_rest_pre_insert_shop_order_object',
    fn (WC_Order $order): WC_Order|WP_Error => get_option('sample_fault_' . $order->get_id()) === 'cannot_cancel'
        ? new WP_Error('busy', 'Try again later.', ['status' => 503])
        : $order
);

// As a plugin for order numbers does.
add_filter(
    'woocommerce_order_number',
    fn ($id, WC_Order $order): string => $order->get_meta('_sample_number') ?: (string) $id,
    10,
    2
);

add_action('rest_api_init', function (): void {
    $routes = [
        ['POST', '/orders', createOrder(...)],
        ['GET', '/orders/(?P<id>\d+)', readOrder(...)],
        ['POST', '/orders/(?P<id>\d+)', setFault(...)],
    ];
    foreach ($routes as [$method, $path, $callback]) {
        // WooCommerce's keys work on any route that starts with "wc-".
        register_rest_route('wc-sample/v1', $path, [
            'methods' => $method,
            'callback' => $callback,
            'permission_callback' => fn (): bool => current_user_can('manage_woocommerce'),
        ]);
    }
});
